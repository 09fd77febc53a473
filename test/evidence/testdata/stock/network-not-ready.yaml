apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/ingress-bandwidth: "1"
    creationTimestamp: "2026-12-25T08:10:37Z"
    generation: 1
    name: network-not-ready
    namespace: stock-network-not-ready-6s2lh2
    uid: fe4e1591-29bc-4d6b-ab5b-5e3ddc050121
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
        name: kube-api-access-2sb5r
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
    - name: kube-api-access-2sb5r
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
      lastTransitionTime: "2026-12-25T08:10:38Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:38Z"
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
        name: kube-api-access-2sb5r
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-6s2lh2
    resourceVersion: "12534"
    uid: fe4e1591-29bc-4d6b-ab5b-5e3ddc050121
  kind: Event
  lastTimestamp: "2026-12-25T08:10:38Z"
  message: Successfully assigned stock-network-not-ready-6s2lh2/network-not-ready
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:38Z"
    name: network-not-ready.18f470db508561fc
    namespace: stock-network-not-ready-6s2lh2
    uid: 0480fd40-5b12-42ab-9e9d-1be035b67cb8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-6s2lh2
    resourceVersion: "12553"
    uid: fe4e1591-29bc-4d6b-ab5b-5e3ddc050121
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "9e60be54cf49b0b5a44b15afbab06efe0282e2ebb8bd71ca23f3debf0e45c3d5":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:10:43Z"
    name: network-not-ready.18f470db83760ce3
    namespace: stock-network-not-ready-6s2lh2
    uid: 2763ef26-dac7-4b7b-a209-c8ce64523beb
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-6s2lh2
    resourceVersion: "12553"
    uid: fe4e1591-29bc-4d6b-ab5b-5e3ddc050121
  kind: Event
  lastTimestamp: "2026-12-25T08:10:54Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "c5f511984b8a7363ef130af0d7cefd336f982434b131c4dd3c1af75284e044a7":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: network-not-ready.18f470df1763d250
    namespace: stock-network-not-ready-6s2lh2
    uid: 08b69d9b-e43e-4739-9e84-bdad35ef6baf
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-6s2lh2
    resourceVersion: "12553"
    uid: fe4e1591-29bc-4d6b-ab5b-5e3ddc050121
  kind: Event
  lastTimestamp: "2026-12-25T08:11:07Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "1a497ed917bd86319654b44797fa0078f7d0644531df8209ad92b02f0522a095":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:11:07Z"
    name: network-not-ready.18f470e20806c5e1
    namespace: stock-network-not-ready-6s2lh2
    uid: 11d57a4d-8cf9-4c56-993f-067acffb26fd
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:18Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-6s2lh2
    resourceVersion: "12553"
    uid: fe4e1591-29bc-4d6b-ab5b-5e3ddc050121
  kind: Event
  lastTimestamp: "2026-12-25T08:11:18Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "9d4ad12698d19d984b231657fcd53a42b5ce7cf41a0bd34131f20dfbd8884891":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:11:18Z"
    name: network-not-ready.18f470e498171089
    namespace: stock-network-not-ready-6s2lh2
    uid: 764be4c4-127c-4da1-8b29-44f6ded5a212
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-6s2lh2
    resourceVersion: "12553"
    uid: fe4e1591-29bc-4d6b-ab5b-5e3ddc050121
  kind: Event
  lastTimestamp: "2026-12-25T08:11:30Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "aaa7c553cb8cab22fba19c68e55dc28d95f71bc472567e29ced600065863f9e8":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:11:30Z"
    name: network-not-ready.18f470e7635cdbe5
    namespace: stock-network-not-ready-6s2lh2
    uid: d1e8ce0e-c170-403e-ac44-3ccf2387a187
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
