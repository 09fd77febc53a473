apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    generation: 1
    name: init-volume-missing
    namespace: patched-init-volume-missing-l2g4wm
    uid: 30f0f76c-fb51-43cf-b36d-5c1782345a14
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wpjmj
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/seed
        name: seed
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wpjmj
        readOnly: true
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
    - configMap:
        defaultMode: 420
        name: seed-data
      name: seed
    - name: kube-api-access-wpjmj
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
      lastTransitionTime: "2026-12-26T10:31:24Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      message: volume "seed" needs ConfigMap "seed-data", which does not exist
      observedGeneration: 1
      reason: ConfigMapNotFound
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
          message: volume "seed" needs ConfigMap "seed-data", which does not exist
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wpjmj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    initContainerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: prepare
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: volume "seed" needs ConfigMap "seed-data", which does not exist
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/seed
        name: seed
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wpjmj
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-l2g4wm
    resourceVersion: "2726"
    uid: 30f0f76c-fb51-43cf-b36d-5c1782345a14
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: Successfully assigned patched-init-volume-missing-l2g4wm/init-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: init-volume-missing.18f4c71e712b8a7e
    namespace: patched-init-volume-missing-l2g4wm
    uid: 7f969456-700f-42aa-b4de-d05448a8229d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-l2g4wm
    resourceVersion: "2727"
    uid: 30f0f76c-fb51-43cf-b36d-5c1782345a14
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: 'ConfigMapNotFound: volume "seed" needs ConfigMap "seed-data", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: init-volume-missing.18f4c71e749c0f82
    namespace: patched-init-volume-missing-l2g4wm
    uid: 57eb2bc6-bec1-4690-8eb6-5dafa21e729f
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-l2g4wm
    resourceVersion: "2727"
    uid: 30f0f76c-fb51-43cf-b36d-5c1782345a14
  kind: Event
  lastTimestamp: "2026-12-26T10:31:40Z"
  message: 'MountVolume.SetUp failed for volume "seed" : configmap "seed-data" not
    found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    name: init-volume-missing.18f4c71e7ed2d7bf
    namespace: patched-init-volume-missing-l2g4wm
    uid: f342e7ab-88c4-477f-97e1-2e3fd9eaf0be
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
