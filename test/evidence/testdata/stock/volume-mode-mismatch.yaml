apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T09:33:46Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: disk
    namespace: stock-volume-mode-mismatch-x2vnxd
    uid: 31a276b1-53ad-4e85-ac28-10e7ab0d574a
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Block
    volumeName: volume-mode-mismatch.stock-volume-mode-mismatch-x2vnxd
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
    creationTimestamp: "2026-12-25T09:33:46Z"
    generation: 1
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-x2vnxd
    uid: 3922073e-0b00-4d65-8c84-6aa4e7e291bf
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
        name: kube-api-access-2mvq6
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
    - name: kube-api-access-2mvq6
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
      lastTransitionTime: "2026-12-25T09:33:47Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:47Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:47Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:47Z"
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2mvq6
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:47Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-x2vnxd
    resourceVersion: "4816"
    uid: 3922073e-0b00-4d65-8c84-6aa4e7e291bf
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:47Z"
    name: volume-mode-mismatch.18f47564c7898a00
    namespace: stock-volume-mode-mismatch-x2vnxd
    uid: 79417205-0e85-4eaf-955f-6cef470c72cc
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-x2vnxd
    resourceVersion: "4816"
    uid: 3922073e-0b00-4d65-8c84-6aa4e7e291bf
  kind: Event
  lastTimestamp: "2026-12-25T09:33:47Z"
  message: Successfully assigned stock-volume-mode-mismatch-x2vnxd/volume-mode-mismatch
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:47Z"
    name: volume-mode-mismatch.18f47564cd1255cc
    namespace: stock-volume-mode-mismatch-x2vnxd
    uid: eec2f294-4a49-4451-9e65-727eac5d7860
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-x2vnxd
    resourceVersion: "4825"
    uid: 3922073e-0b00-4d65-8c84-6aa4e7e291bf
  kind: Event
  lastTimestamp: "2026-12-25T09:33:47Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-2mvq6],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Block, but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: volume-mode-mismatch.18f47564e70b1e46
    namespace: stock-volume-mode-mismatch-x2vnxd
    uid: 4a73e22b-bff3-4adc-a353-36390880bcfa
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
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-x2vnxd
    resourceVersion: "4825"
    uid: 3922073e-0b00-4d65-8c84-6aa4e7e291bf
  kind: Event
  lastTimestamp: "2026-12-25T09:34:17Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Block,
    but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T09:34:01Z"
    name: volume-mode-mismatch.18f4756840a9e023
    namespace: stock-volume-mode-mismatch-x2vnxd
    uid: e4af00d2-4816-43b2-bea1-60340a825f1a
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
