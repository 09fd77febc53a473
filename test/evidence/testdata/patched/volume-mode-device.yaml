apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T08:35:44Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: files
    namespace: patched-volume-mode-device-9bhzfs
    uid: 224402d9-43a0-4ec7-92a0-18bf6b95b579
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: volume-mode-device.patched-volume-mode-device-9bhzfs
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:44Z"
      message: A pod is currently referencing this PVC
      reason: PodUsingPVC
      status: "False"
      type: Unused
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:44Z"
    generation: 1
    name: volume-mode-device
    namespace: patched-volume-mode-device-9bhzfs
    uid: 599b1420-9fd5-4f0a-ba23-4e656e670500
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
        name: kube-api-access-jgtq2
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
    - name: kube-api-access-jgtq2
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
      lastTransitionTime: "2026-12-25T08:35:44Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:44Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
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
        name: kube-api-access-jgtq2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:44Z"
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-9bhzfs
    resourceVersion: "38407"
    uid: 599b1420-9fd5-4f0a-ba23-4e656e670500
  kind: Event
  lastTimestamp: "2026-12-25T08:35:44Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:44Z"
    name: volume-mode-device.18f47239f0d6c31f
    namespace: patched-volume-mode-device-9bhzfs
    uid: 684238a4-6d24-4cee-ac1e-5e0450916a3b
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-9bhzfs
    resourceVersion: "38419"
    uid: 599b1420-9fd5-4f0a-ba23-4e656e670500
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: 'VolumeModeMismatch: volume "data" uses claim "files", which holds a file
    system and so belongs under volumeMounts, not volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:35:45Z"
    name: volume-mode-device.18f4723a14322283
    namespace: patched-volume-mode-device-9bhzfs
    uid: e33621ad-3b31-4867-a363-36044094ca39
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
  firstTimestamp: "2026-12-25T08:35:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-9bhzfs
    resourceVersion: "38411"
    uid: 599b1420-9fd5-4f0a-ba23-4e656e670500
  kind: Event
  lastTimestamp: "2026-12-25T08:35:44Z"
  message: Successfully assigned patched-volume-mode-device-9bhzfs/volume-mode-device
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:45Z"
    name: volume-mode-device.18f4723a09d31476
    namespace: patched-volume-mode-device-9bhzfs
    uid: 32d7796a-d9e4-4073-990c-558f158196f9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-9bhzfs
    resourceVersion: "38419"
    uid: 599b1420-9fd5-4f0a-ba23-4e656e670500
  kind: Event
  lastTimestamp: "2026-12-25T08:35:59Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Filesystem,
    but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: volume-mode-device.18f4723a26e694ed
    namespace: patched-volume-mode-device-9bhzfs
    uid: b49bd6e0-c251-42bb-9083-e850e0c3dc77
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
