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
    name: disk
    namespace: stock-volume-mode-mismatch-2mnf85
    uid: 5bddee0f-ee06-4436-9767-62e3ddebddff
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Block
    volumeName: volume-mode-mismatch.stock-volume-mode-mismatch-2mnf85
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
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-2mnf85
    uid: a9e0a1b7-66e1-4743-aea1-7074a62d393a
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
        name: kube-api-access-69qnw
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
    - name: kube-api-access-69qnw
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-69qnw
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
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-2mnf85
    resourceVersion: "12913"
    uid: a9e0a1b7-66e1-4743-aea1-7074a62d393a
  kind: Event
  lastTimestamp: "2026-12-25T08:10:50Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: volume-mode-mismatch.18f470de1560a955
    namespace: stock-volume-mode-mismatch-2mnf85
    uid: 00fdce7f-145e-4ea6-8ebf-6fba0b016073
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
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-2mnf85
    resourceVersion: "12918"
    uid: a9e0a1b7-66e1-4743-aea1-7074a62d393a
  kind: Event
  lastTimestamp: "2026-12-25T08:10:50Z"
  message: Successfully assigned stock-volume-mode-mismatch-2mnf85/volume-mode-mismatch
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: volume-mode-mismatch.18f470de1c283f32
    namespace: stock-volume-mode-mismatch-2mnf85
    uid: 4e012943-6bb9-453e-ab6e-fa824b0e850a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: stock-volume-mode-mismatch-2mnf85
    resourceVersion: "12925"
    uid: a9e0a1b7-66e1-4743-aea1-7074a62d393a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:28Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Block,
    but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: volume-mode-mismatch.18f470de49f009d3
    namespace: stock-volume-mode-mismatch-2mnf85
    uid: 5c4b9b0c-cf7a-421e-9fb1-62f0c7682ead
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
