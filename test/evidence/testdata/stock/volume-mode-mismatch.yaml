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
    name: disk
    namespace: stock-volume-mode-mismatch-6q6szd
    uid: 7dd3e616-1941-4e2e-8eaa-618acdee3643
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Block
    volumeName: volume-mode-mismatch.stock-volume-mode-mismatch-6q6szd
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
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-6q6szd
    uid: 49175930-b747-47d4-9f4d-4fa48de95e4a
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
        name: kube-api-access-sxskn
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
        claimName: disk
    - name: kube-api-access-sxskn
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sxskn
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
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-6q6szd
    resourceVersion: "36718"
    uid: 49175930-b747-47d4-9f4d-4fa48de95e4a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:26Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: volume-mode-mismatch.18f47227d7e2c7db
    namespace: stock-volume-mode-mismatch-6q6szd
    uid: c9533e6c-9a02-4203-bab1-6023e9bd557a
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
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-6q6szd
    resourceVersion: "36718"
    uid: 49175930-b747-47d4-9f4d-4fa48de95e4a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:26Z"
  message: Successfully assigned stock-volume-mode-mismatch-6q6szd/volume-mode-mismatch
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: volume-mode-mismatch.18f47227e3da7c29
    namespace: stock-volume-mode-mismatch-6q6szd
    uid: 58f12cce-3b65-4ec4-b255-829561f9de09
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-6q6szd
    resourceVersion: "36732"
    uid: 49175930-b747-47d4-9f4d-4fa48de95e4a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:27Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-sxskn],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Block, but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: volume-mode-mismatch.18f47227fc62f3cf
    namespace: stock-volume-mode-mismatch-6q6szd
    uid: b86c1882-6076-4e56-bd66-b651777eb00a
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
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-6q6szd
    resourceVersion: "36732"
    uid: 49175930-b747-47d4-9f4d-4fa48de95e4a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Block,
    but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:34:39Z"
    name: volume-mode-mismatch.18f4722adb21e42f
    namespace: stock-volume-mode-mismatch-6q6szd
    uid: 18d3e162-7734-47b4-9050-d244dd3d2a36
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
