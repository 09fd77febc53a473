apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example: refresh
    creationTimestamp: "2026-12-25T08:35:32Z"
    generation: 1
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-srddwt
    uid: b38c714b-0103-41fa-a4fe-f47aa1223d5f
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8pvrt
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-worker
    nodeSelector:
      podstartup.test/role: patched
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: certs
      secret:
        defaultMode: 420
        secretName: short-lived
    - name: kube-api-access-8pvrt
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:32Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:35Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:35Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:32Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e74660a08d1f73b6f7951a6a1aba273841df85b9c53afa07a35fd8a887140f00
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:35:35Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8pvrt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.228
    podIPs:
    - ip: 10.244.2.228
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:35:32Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-srddwt
    resourceVersion: "37944"
    uid: b38c714b-0103-41fa-a4fe-f47aa1223d5f
  kind: Event
  lastTimestamp: "2026-12-25T08:35:32Z"
  message: Successfully assigned patched-running-secret-deleted-srddwt/running-secret-deleted
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:32Z"
    name: running-secret-deleted.18f472373bf40997
    namespace: patched-running-secret-deleted-srddwt
    uid: cefe11ce-1cc3-441b-b888-9cd12dc4c90d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-srddwt
    resourceVersion: "37947"
    uid: b38c714b-0103-41fa-a4fe-f47aa1223d5f
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: running-secret-deleted.18f47237bc0eb1b1
    namespace: patched-running-secret-deleted-srddwt
    uid: 11d22814-5a59-4673-ab85-f45ae1b15c89
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-srddwt
    resourceVersion: "37947"
    uid: b38c714b-0103-41fa-a4fe-f47aa1223d5f
  kind: Event
  lastTimestamp: "2026-12-25T08:35:35Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: running-secret-deleted.18f47237c69340ff
    namespace: patched-running-secret-deleted-srddwt
    uid: b253efc8-f2db-4930-be9e-342fd39c10cc
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-srddwt
    resourceVersion: "37947"
    uid: b38c714b-0103-41fa-a4fe-f47aa1223d5f
  kind: Event
  lastTimestamp: "2026-12-25T08:35:35Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: running-secret-deleted.18f47237e237af92
    namespace: patched-running-secret-deleted-srddwt
    uid: 89b60223-cf8f-4495-acaf-faf7f257de91
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-srddwt
    resourceVersion: "37947"
    uid: b38c714b-0103-41fa-a4fe-f47aa1223d5f
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "short-lived" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: running-secret-deleted.18f4723860a7dc30
    namespace: patched-running-secret-deleted-srddwt
    uid: 4aebae90-2c93-4f98-9aac-0883913d329e
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
