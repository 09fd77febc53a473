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
    name: disk
    namespace: patched-volume-mode-mismatch-88mtlc
    uid: e8026d8d-f796-48e8-a224-f6e70a42a504
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Block
    volumeName: volume-mode-mismatch.patched-volume-mode-mismatch-88mtlc
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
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
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-88mtlc
    uid: 94178ae8-c9c1-433c-b424-e77db980a2ee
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
        name: kube-api-access-l6zhq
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
    - name: kube-api-access-l6zhq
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
      lastTransitionTime: "2026-12-25T08:35:45Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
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
        name: kube-api-access-l6zhq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:45Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-88mtlc
    resourceVersion: "38429"
    uid: 94178ae8-c9c1-433c-b424-e77db980a2ee
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: Successfully assigned patched-volume-mode-mismatch-88mtlc/volume-mode-mismatch
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:45Z"
    name: volume-mode-mismatch.18f4723a1f214a63
    namespace: patched-volume-mode-mismatch-88mtlc
    uid: 42f123de-a6f0-4f9b-bd3f-5c7a10c4d7fd
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-88mtlc
    resourceVersion: "38435"
    uid: 94178ae8-c9c1-433c-b424-e77db980a2ee
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: 'VolumeModeMismatch: volume "data" uses claim "disk", which is a Block
    device and so belongs under volumeDevices, not volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:35:45Z"
    name: volume-mode-mismatch.18f4723a45fb14ef
    namespace: patched-volume-mode-mismatch-88mtlc
    uid: 19b628f7-5de5-4692-94ab-0dd71ce8955a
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
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-88mtlc
    resourceVersion: "38435"
    uid: 94178ae8-c9c1-433c-b424-e77db980a2ee
  kind: Event
  lastTimestamp: "2026-12-25T08:35:46Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-l6zhq],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Block, but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: volume-mode-mismatch.18f4723a55e0d63c
    namespace: patched-volume-mode-mismatch-88mtlc
    uid: de565b2a-91b4-4304-91b7-3a37b7c236e1
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:58Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-88mtlc
    resourceVersion: "38435"
    uid: 94178ae8-c9c1-433c-b424-e77db980a2ee
  kind: Event
  lastTimestamp: "2026-12-25T08:35:58Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Block,
    but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:35:58Z"
    name: volume-mode-mismatch.18f4723d4faa8d74
    namespace: patched-volume-mode-mismatch-88mtlc
    uid: 11e35cdb-f6d5-4d49-8de2-bd2ae4cdc3f6
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
