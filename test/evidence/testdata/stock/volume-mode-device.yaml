apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T09:33:45Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: files
    namespace: stock-volume-mode-device-pnwjr4
    uid: baf81551-f476-424c-b93d-e3290d4771b1
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: volume-mode-device.stock-volume-mode-device-pnwjr4
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:46Z"
      message: A pod is currently referencing this PVC
      reason: PodUsingPVC
      status: "False"
      type: Unused
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    generation: 1
    name: volume-mode-device
    namespace: stock-volume-mode-device-pnwjr4
    uid: e528df1a-a8f6-4a7e-9e95-2a976fb0b8c3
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
        name: kube-api-access-2p5nt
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
    - name: kube-api-access-2p5nt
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
      lastTransitionTime: "2026-12-25T09:33:46Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:46Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:46Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:46Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:46Z"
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
        name: kube-api-access-2p5nt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:46Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-pnwjr4
    resourceVersion: "4775"
    uid: e528df1a-a8f6-4a7e-9e95-2a976fb0b8c3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: volume-mode-device.18f4756499a606e1
    namespace: stock-volume-mode-device-pnwjr4
    uid: 85f89301-59fa-453d-8eb0-8a00989a5635
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-pnwjr4
    resourceVersion: "4775"
    uid: e528df1a-a8f6-4a7e-9e95-2a976fb0b8c3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: Successfully assigned stock-volume-mode-device-pnwjr4/volume-mode-device
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: volume-mode-device.18f475649e9ad2cf
    namespace: stock-volume-mode-device-pnwjr4
    uid: da89430a-d159-4032-a8f6-45eb87745685
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-pnwjr4
    resourceVersion: "4788"
    uid: e528df1a-a8f6-4a7e-9e95-2a976fb0b8c3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-2p5nt],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Filesystem, but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T09:33:47Z"
    name: volume-mode-device.18f47564ba49af26
    namespace: stock-volume-mode-device-pnwjr4
    uid: 0ca00683-d087-4307-bf4a-1d79fff88246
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
  firstTimestamp: "2026-12-25T09:34:01Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: stock-volume-mode-device-pnwjr4
    resourceVersion: "4788"
    uid: e528df1a-a8f6-4a7e-9e95-2a976fb0b8c3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:17Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Filesystem,
    but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T09:34:01Z"
    name: volume-mode-device.18f4756840c292f4
    namespace: stock-volume-mode-device-pnwjr4
    uid: aa88f1e2-5f6e-4298-b9a1-8aa0693488f5
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
