apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example: refresh
    creationTimestamp: "2026-12-25T08:10:42Z"
    generation: 1
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-ptlzgl
    uid: f69206ba-1c24-42f3-8541-66e3985b8059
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
        name: kube-api-access-6zxql
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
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
    - name: kube-api-access-6zxql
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
      lastTransitionTime: "2026-12-25T08:10:58Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:43Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:00Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:00Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:43Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://755b6c086e932080a3ad121717fbab776a2edbb043a5269c6f6e2f380ba6c3ad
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
          startedAt: "2026-12-25T08:10:59Z"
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
        name: kube-api-access-6zxql
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.155
    podIPs:
    - ip: 10.244.0.155
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:10:43Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-ptlzgl
    resourceVersion: "12696"
    uid: f69206ba-1c24-42f3-8541-66e3985b8059
  kind: Event
  lastTimestamp: "2026-12-25T08:10:43Z"
  message: Successfully assigned stock-running-secret-deleted-ptlzgl/running-secret-deleted
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:43Z"
    name: running-secret-deleted.18f470dc70f8bbd6
    namespace: stock-running-secret-deleted-ptlzgl
    uid: 0642a28b-514e-4434-aa81-7796502af555
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-ptlzgl
    resourceVersion: "12704"
    uid: f69206ba-1c24-42f3-8541-66e3985b8059
  kind: Event
  lastTimestamp: "2026-12-25T08:10:58Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: running-secret-deleted.18f470dff792478f
    namespace: stock-running-secret-deleted-ptlzgl
    uid: 44407dfe-299e-40b7-b4b6-51d62c6e8693
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-ptlzgl
    resourceVersion: "12704"
    uid: f69206ba-1c24-42f3-8541-66e3985b8059
  kind: Event
  lastTimestamp: "2026-12-25T08:10:58Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: running-secret-deleted.18f470e0172f5a8a
    namespace: stock-running-secret-deleted-ptlzgl
    uid: a111d1fc-a931-4e7d-8444-f462a1256a46
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-ptlzgl
    resourceVersion: "12704"
    uid: f69206ba-1c24-42f3-8541-66e3985b8059
  kind: Event
  lastTimestamp: "2026-12-25T08:10:59Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: running-secret-deleted.18f470e03bfcd81c
    namespace: stock-running-secret-deleted-ptlzgl
    uid: 85d2b28f-5a33-4bda-93f2-c8e19a1e26a6
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:01Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-ptlzgl
    resourceVersion: "12704"
    uid: f69206ba-1c24-42f3-8541-66e3985b8059
  kind: Event
  lastTimestamp: "2026-12-25T08:11:33Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "short-lived" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:11:01Z"
    name: running-secret-deleted.18f470e0a47db098
    namespace: stock-running-secret-deleted-ptlzgl
    uid: 811f03e5-c064-4698-b398-14b750a96aa8
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
