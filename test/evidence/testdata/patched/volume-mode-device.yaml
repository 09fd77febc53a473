apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T08:12:14Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: files
    namespace: patched-volume-mode-device-26ff2l
    uid: d073ed7a-38a1-48c9-a3c9-d6abd78e0fb3
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Filesystem
    volumeName: volume-mode-device.patched-volume-mode-device-26ff2l
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: A pod is currently referencing this PVC
      reason: PodUsingPVC
      status: "False"
      type: Unused
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    generation: 1
    name: volume-mode-device
    namespace: patched-volume-mode-device-26ff2l
    uid: 98e3dd12-b539-42d2-afbe-c72be550f582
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
        name: kube-api-access-l7j8q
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
    - name: kube-api-access-l7j8q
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
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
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
        name: kube-api-access-l7j8q
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:15Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-26ff2l
    resourceVersion: "14663"
    uid: 98e3dd12-b539-42d2-afbe-c72be550f582
  kind: Event
  lastTimestamp: "2026-12-25T08:12:14Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:15Z"
    name: volume-mode-device.18f470f1c6b6f09a
    namespace: patched-volume-mode-device-26ff2l
    uid: f9de8e33-87a2-470f-8bda-b69dc72203be
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-26ff2l
    resourceVersion: "14670"
    uid: 98e3dd12-b539-42d2-afbe-c72be550f582
  kind: Event
  lastTimestamp: "2026-12-25T08:12:15Z"
  message: Successfully assigned patched-volume-mode-device-26ff2l/volume-mode-device
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:15Z"
    name: volume-mode-device.18f470f1d7694e38
    namespace: patched-volume-mode-device-26ff2l
    uid: 699c55e0-02fc-4c5e-a9c5-4fc1270366d4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-26ff2l
    resourceVersion: "14673"
    uid: 98e3dd12-b539-42d2-afbe-c72be550f582
  kind: Event
  lastTimestamp: "2026-12-25T08:12:15Z"
  message: 'VolumeModeMismatch: volume "data" uses claim "files", which holds a file
    system and so belongs under volumeMounts, not volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:12:15Z"
    name: volume-mode-device.18f470f1eed0eeb6
    namespace: patched-volume-mode-device-26ff2l
    uid: 33b2b329-a51d-4242-a3f4-3cce11567f7e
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
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-26ff2l
    resourceVersion: "14673"
    uid: 98e3dd12-b539-42d2-afbe-c72be550f582
  kind: Event
  lastTimestamp: "2026-12-25T08:12:15Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-l7j8q],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Filesystem, but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: volume-mode-device.18f470f2000c256c
    namespace: patched-volume-mode-device-26ff2l
    uid: b90030ee-7656-48fa-af42-ad548638fcb2
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-device
    namespace: patched-volume-mode-device-26ff2l
    resourceVersion: "14673"
    uid: 98e3dd12-b539-42d2-afbe-c72be550f582
  kind: Event
  lastTimestamp: "2026-12-25T08:12:50Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Filesystem,
    but is specified in volumeDevices'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: volume-mode-device.18f470f4c9679f46
    namespace: patched-volume-mode-device-26ff2l
    uid: ce12fd01-c507-4afc-a95d-e3d23b00c8bf
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
