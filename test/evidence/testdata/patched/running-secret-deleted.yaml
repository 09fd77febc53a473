apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example: refresh
    creationTimestamp: "2026-12-25T09:34:31Z"
    generation: 1
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-cmjvsg
    uid: 2744dea2-328e-4266-ae5d-92494fcaab19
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
        name: kube-api-access-wpvng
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
    - name: kube-api-access-wpvng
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
      lastTransitionTime: "2026-12-25T09:34:34Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f3da6565033c2611ba9c1ceb49ce3c4e0e96a6e99feea7651341b87b9a4a30de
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
          startedAt: "2026-12-25T09:34:35Z"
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
        name: kube-api-access-wpvng
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.93
    podIPs:
    - ip: 10.244.1.93
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:34:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-cmjvsg
    resourceVersion: "5953"
    uid: 2744dea2-328e-4266-ae5d-92494fcaab19
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Successfully assigned patched-running-secret-deleted-cmjvsg/running-secret-deleted
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: running-secret-deleted.18f4756f3af1d178
    namespace: patched-running-secret-deleted-cmjvsg
    uid: dfcf0e37-e53b-4981-af4b-593cba901a5f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-cmjvsg
    resourceVersion: "5955"
    uid: 2744dea2-328e-4266-ae5d-92494fcaab19
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: running-secret-deleted.18f4756fc8ce8c6c
    namespace: patched-running-secret-deleted-cmjvsg
    uid: fa0522df-561c-4a0b-a49a-2bb68de29fac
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
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-cmjvsg
    resourceVersion: "5955"
    uid: 2744dea2-328e-4266-ae5d-92494fcaab19
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: running-secret-deleted.18f4756fd8ef8773
    namespace: patched-running-secret-deleted-cmjvsg
    uid: 33681d51-30af-4f97-b9a2-2960a9230435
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-cmjvsg
    resourceVersion: "5955"
    uid: 2744dea2-328e-4266-ae5d-92494fcaab19
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: running-secret-deleted.18f475701271674e
    namespace: patched-running-secret-deleted-cmjvsg
    uid: 2f320ed2-eed9-47da-95a6-abe67676af4d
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
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-cmjvsg
    resourceVersion: "5955"
    uid: 2744dea2-328e-4266-ae5d-92494fcaab19
  kind: Event
  lastTimestamp: "2026-12-25T09:35:08Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "short-lived" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: running-secret-deleted.18f47570693f2cee
    namespace: patched-running-secret-deleted-cmjvsg
    uid: d47f1aac-d8a8-4731-afdd-b99196458091
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
