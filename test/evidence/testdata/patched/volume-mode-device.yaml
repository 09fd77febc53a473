apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T09:34:38Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: files
    namespace: patched-volume-mode-device-m6bljt
    uid: 359f9e9a-79c4-437e-9c4e-59ea3fc4573e
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: volume-mode-device.patched-volume-mode-device-m6bljt
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
      message: A pod is currently referencing this PVC
      reason: PodUsingPVC
      status: "False"
      type: Unused
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    generation: 1
    name: volume-mode-device
    namespace: patched-volume-mode-device-m6bljt
    uid: 3c316a3d-8659-4f7e-af21-cae94b5cec31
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
        name: kube-api-access-22j7k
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
    - name: kube-api-access-22j7k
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
      lastTransitionTime: "2026-12-25T09:34:38Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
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
        name: kube-api-access-22j7k
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-m6bljt
    resourceVersion: "6452"
    uid: 3c316a3d-8659-4f7e-af21-cae94b5cec31
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: volume-mode-device.18f47570bf50327b
    namespace: patched-volume-mode-device-m6bljt
    uid: 5657c392-d80c-46dd-8ad6-4bea3351ed2b
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-m6bljt
    resourceVersion: "6454"
    uid: 3c316a3d-8659-4f7e-af21-cae94b5cec31
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: Successfully assigned patched-volume-mode-device-m6bljt/volume-mode-device
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: volume-mode-device.18f47570c32cc805
    namespace: patched-volume-mode-device-m6bljt
    uid: c3a0cbba-3ebe-4f42-9b1a-e08bd859125c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-m6bljt
    resourceVersion: "6457"
    uid: 3c316a3d-8659-4f7e-af21-cae94b5cec31
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'VolumeModeMismatch: volume "data" uses claim "files", which holds a file
    system and so belongs under volumeMounts, not volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: volume-mode-device.18f47570ca5f8264
    namespace: patched-volume-mode-device-m6bljt
    uid: cf112e40-a37f-49b9-b567-f225461dcf24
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
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-m6bljt
    resourceVersion: "6457"
    uid: 3c316a3d-8659-4f7e-af21-cae94b5cec31
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-22j7k],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Filesystem, but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: volume-mode-device.18f47570cbe42c52
    namespace: patched-volume-mode-device-m6bljt
    uid: 11bcc1e4-9f8a-4fc5-b805-7322be3b29e3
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
  firstTimestamp: "2026-12-25T09:34:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-m6bljt
    resourceVersion: "6457"
    uid: 3c316a3d-8659-4f7e-af21-cae94b5cec31
  kind: Event
  lastTimestamp: "2026-12-25T09:35:06Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Filesystem,
    but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T09:34:51Z"
    name: volume-mode-device.18f47573e1f8aee6
    namespace: patched-volume-mode-device-m6bljt
    uid: 75cce3bd-cc64-4d36-8359-80329915968e
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
