apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-26T10:31:22Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: files
    namespace: patched-volume-mode-device-79zrmg
    uid: 42788240-7187-41af-9184-5e68ad38e9cd
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: volume-mode-device.patched-volume-mode-device-79zrmg
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: A pod is currently referencing this PVC
      reason: PodUsingPVC
      status: "False"
      type: Unused
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    generation: 1
    name: volume-mode-device
    namespace: patched-volume-mode-device-79zrmg
    uid: d58a22f3-25f3-4422-a19e-1ec62555c1b6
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
      volumeDevices:
      - devicePath: /dev/data
        name: data
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-88g8p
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
    - name: data
      persistentVolumeClaim:
        claimName: files
    - name: kube-api-access-88g8p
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
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: volume "data" uses claim "files", which holds a file system and so
        belongs under volumeMounts, not volumeDevices
      observedGeneration: 1
      reason: VolumeModeMismatch
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: volume "data" uses claim "files", which holds a file system and
            so belongs under volumeMounts, not volumeDevices
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-88g8p
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:22Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-79zrmg
    resourceVersion: "2437"
    uid: d58a22f3-25f3-4422-a19e-1ec62555c1b6
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: volume-mode-device.18f4c71dd5a703ff
    namespace: patched-volume-mode-device-79zrmg
    uid: 0e32547e-db42-4086-b524-96bb005a0aa8
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-79zrmg
    resourceVersion: "2448"
    uid: d58a22f3-25f3-4422-a19e-1ec62555c1b6
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: 'VolumeModeMismatch: volume "data" uses claim "files", which holds a file
    system and so belongs under volumeMounts, not volumeDevices'
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: volume-mode-device.18f4c71ddf679ed0
    namespace: patched-volume-mode-device-79zrmg
    uid: 83aa6122-4fb2-48c0-85ca-dc519244cfae
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-79zrmg
    resourceVersion: "2439"
    uid: d58a22f3-25f3-4422-a19e-1ec62555c1b6
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: Successfully assigned patched-volume-mode-device-79zrmg/volume-mode-device
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: volume-mode-device.18f4c71dda1e8ce3
    namespace: patched-volume-mode-device-79zrmg
    uid: 50262514-e77e-4105-9587-feda5a9220d3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-79zrmg
    resourceVersion: "2448"
    uid: d58a22f3-25f3-4422-a19e-1ec62555c1b6
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-88g8p],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Filesystem, but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: volume-mode-device.18f4c71defe1923d
    namespace: patched-volume-mode-device-79zrmg
    uid: 3aa2ff65-19f8-4133-ab78-9fe62184a65e
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-79zrmg
    resourceVersion: "2448"
    uid: d58a22f3-25f3-4422-a19e-1ec62555c1b6
  kind: Event
  lastTimestamp: "2026-12-26T10:31:49Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Filesystem,
    but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-26T10:31:35Z"
    name: volume-mode-device.18f4c7210a82b199
    namespace: patched-volume-mode-device-79zrmg
    uid: 45a98284-e944-4b1a-86c4-ceaff3c45fbe
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
