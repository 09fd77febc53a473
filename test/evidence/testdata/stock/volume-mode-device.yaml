apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T08:10:50Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: files
    namespace: stock-volume-mode-device-2f6z5w
    uid: 1e031e5b-d32e-4fed-acef-3fc406cf0733
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: volume-mode-device.stock-volume-mode-device-2f6z5w
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:50Z"
      message: A pod is currently referencing this PVC
      reason: PodUsingPVC
      status: "False"
      type: Unused
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    generation: 1
    name: volume-mode-device
    namespace: stock-volume-mode-device-2f6z5w
    uid: 93c29387-3474-463a-9fb0-82aaeaaf69d7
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
        name: kube-api-access-4fmg5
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
    - name: kube-api-access-4fmg5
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
      lastTransitionTime: "2026-12-25T08:10:50Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:50Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:50Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:50Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:50Z"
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
        name: kube-api-access-4fmg5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:50Z"
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-2f6z5w
    resourceVersion: "12920"
    uid: 93c29387-3474-463a-9fb0-82aaeaaf69d7
  kind: Event
  lastTimestamp: "2026-12-25T08:10:50Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: volume-mode-device.18f470de18e4f23e
    namespace: stock-volume-mode-device-2f6z5w
    uid: 407f0f04-01ad-42f0-9e43-dd7d52d3a124
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-2f6z5w
    resourceVersion: "12924"
    uid: 93c29387-3474-463a-9fb0-82aaeaaf69d7
  kind: Event
  lastTimestamp: "2026-12-25T08:10:50Z"
  message: Successfully assigned stock-volume-mode-device-2f6z5w/volume-mode-device
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: volume-mode-device.18f470de26786080
    namespace: stock-volume-mode-device-2f6z5w
    uid: b9c5ecbd-7161-4315-95d5-cbf21b0dc75d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-2f6z5w
    resourceVersion: "12938"
    uid: 93c29387-3474-463a-9fb0-82aaeaaf69d7
  kind: Event
  lastTimestamp: "2026-12-25T08:10:51Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-4fmg5],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Filesystem, but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: volume-mode-device.18f470de4b734c64
    namespace: stock-volume-mode-device-2f6z5w
    uid: 199e32da-f73e-4b8f-a35f-2cf390b37b78
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:02Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-2f6z5w
    resourceVersion: "12938"
    uid: 93c29387-3474-463a-9fb0-82aaeaaf69d7
  kind: Event
  lastTimestamp: "2026-12-25T08:11:25Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Filesystem,
    but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:11:02Z"
    name: volume-mode-device.18f470e0dd2bcb02
    namespace: stock-volume-mode-device-2f6z5w
    uid: 59836f08-944a-45df-a05b-410d954b1e93
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
