apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T08:34:26Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: files
    namespace: stock-volume-mode-device-8q5lzh
    uid: 67fc1eed-30d8-4545-bc9a-292514a108e9
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: volume-mode-device.stock-volume-mode-device-8q5lzh
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:26Z"
      message: A pod is currently referencing this PVC
      reason: PodUsingPVC
      status: "False"
      type: Unused
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:26Z"
    generation: 1
    name: volume-mode-device
    namespace: stock-volume-mode-device-8q5lzh
    uid: 0376cdca-c9a0-4a4b-a089-832292e253a8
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
        name: kube-api-access-mxwmg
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
    - name: data
      persistentVolumeClaim:
        claimName: files
    - name: kube-api-access-mxwmg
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
      lastTransitionTime: "2026-12-25T08:34:26Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:26Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:26Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:26Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:26Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mxwmg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:26Z"
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-8q5lzh
    resourceVersion: "36702"
    uid: 0376cdca-c9a0-4a4b-a089-832292e253a8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:26Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:26Z"
    name: volume-mode-device.18f47227ca7bc95d
    namespace: stock-volume-mode-device-8q5lzh
    uid: f337d644-d72f-488a-91ad-c9b99d7ee2e6
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-8q5lzh
    resourceVersion: "36705"
    uid: 0376cdca-c9a0-4a4b-a089-832292e253a8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:26Z"
  message: Successfully assigned stock-volume-mode-device-8q5lzh/volume-mode-device
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:26Z"
    name: volume-mode-device.18f47227d0efbf9e
    namespace: stock-volume-mode-device-8q5lzh
    uid: a14a268e-0caf-4074-b0a0-69d3dea966bf
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-8q5lzh
    resourceVersion: "36713"
    uid: 0376cdca-c9a0-4a4b-a089-832292e253a8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:26Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-mxwmg],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Filesystem, but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: volume-mode-device.18f47227e7e32b02
    namespace: stock-volume-mode-device-8q5lzh
    uid: 664db61f-9521-4ca1-bc59-7dfa6bc168dd
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-8q5lzh
    resourceVersion: "36713"
    uid: 0376cdca-c9a0-4a4b-a089-832292e253a8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Filesystem,
    but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:34:39Z"
    name: volume-mode-device.18f4722ada9cf254
    namespace: stock-volume-mode-device-8q5lzh
    uid: cd435a84-5664-4d36-ace5-8dbd4a761e4e
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
