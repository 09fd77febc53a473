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
    name: disk
    namespace: patched-volume-mode-mismatch-rccrbf
    uid: f15f9196-d2ce-4793-bb20-53368306bd33
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Block
    volumeName: volume-mode-mismatch.patched-volume-mode-mismatch-rccrbf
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
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-rccrbf
    uid: e559cdd2-7f1c-4b50-9374-a9ffd815b274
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5nqj6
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
        claimName: disk
    - name: kube-api-access-5nqj6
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
      message: volume "data" uses claim "disk", which is a Block device and so belongs
        under volumeDevices, not volumeMounts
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
          message: volume "data" uses claim "disk", which is a Block device and so
            belongs under volumeDevices, not volumeMounts
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5nqj6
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
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-rccrbf
    resourceVersion: "6430"
    uid: e559cdd2-7f1c-4b50-9374-a9ffd815b274
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: volume-mode-mismatch.18f47570b626f37c
    namespace: patched-volume-mode-mismatch-rccrbf
    uid: 6c3b6aff-83ea-49da-9599-1bea5fe58ba3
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
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-rccrbf
    resourceVersion: "6437"
    uid: e559cdd2-7f1c-4b50-9374-a9ffd815b274
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: Successfully assigned patched-volume-mode-mismatch-rccrbf/volume-mode-mismatch
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: volume-mode-mismatch.18f47570bc226753
    namespace: patched-volume-mode-mismatch-rccrbf
    uid: 06fa04ae-430d-46c9-8ddb-75ba7353e739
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
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-rccrbf
    resourceVersion: "6444"
    uid: e559cdd2-7f1c-4b50-9374-a9ffd815b274
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'VolumeModeMismatch: volume "data" uses claim "disk", which is a Block
    device and so belongs under volumeDevices, not volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: volume-mode-mismatch.18f47570c290da2c
    namespace: patched-volume-mode-mismatch-rccrbf
    uid: d21cf6db-a72c-428f-8ad4-139bd2d9512e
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
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-rccrbf
    resourceVersion: "6444"
    uid: e559cdd2-7f1c-4b50-9374-a9ffd815b274
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-5nqj6],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Block, but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: volume-mode-mismatch.18f47570d0326b4f
    namespace: patched-volume-mode-mismatch-rccrbf
    uid: 37a86037-5e07-4f48-9d1a-9ef2787a49ee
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
  firstTimestamp: "2026-12-25T09:34:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-rccrbf
    resourceVersion: "6444"
    uid: e559cdd2-7f1c-4b50-9374-a9ffd815b274
  kind: Event
  lastTimestamp: "2026-12-25T09:35:02Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Block,
    but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T09:34:50Z"
    name: volume-mode-mismatch.18f475737c9fd3bd
    namespace: patched-volume-mode-mismatch-rccrbf
    uid: 2baf0e62-b20b-43de-b7aa-e5ee7f332040
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
