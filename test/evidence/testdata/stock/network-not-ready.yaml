apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/ingress-bandwidth: "1"
    creationTimestamp: "2026-12-25T08:34:14Z"
    generation: 1
    name: network-not-ready
    namespace: stock-network-not-ready-kdpdj9
    uid: 966d4fd9-811a-4e12-a267-4673561c3162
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
        name: kube-api-access-2wxjs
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
    - name: kube-api-access-2wxjs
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
      lastTransitionTime: "2026-12-25T08:34:14Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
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
        name: kube-api-access-2wxjs
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-kdpdj9
    resourceVersion: "36082"
    uid: 966d4fd9-811a-4e12-a267-4673561c3162
  kind: Event
  lastTimestamp: "2026-12-25T08:34:14Z"
  message: Successfully assigned stock-network-not-ready-kdpdj9/network-not-ready
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: network-not-ready.18f47225166a555a
    namespace: stock-network-not-ready-kdpdj9
    uid: 82636d1f-8b63-4837-85d8-2b9db2e9bdef
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-kdpdj9
    resourceVersion: "36088"
    uid: 966d4fd9-811a-4e12-a267-4673561c3162
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "8d7ca24780c5848751ab45a1bb846a748716b7eb9bfd46ba902aba17e1743df4":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: network-not-ready.18f472253f6f04c2
    namespace: stock-network-not-ready-kdpdj9
    uid: abe247ee-a226-41ff-92cc-29e435707d4a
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
  firstTimestamp: "2026-12-25T08:34:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-kdpdj9
    resourceVersion: "36088"
    uid: 966d4fd9-811a-4e12-a267-4673561c3162
  kind: Event
  lastTimestamp: "2026-12-25T08:34:29Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "46d3e6133d001b97e6d7b259d70e437404ce2e36e9a215be1e170b5ed95a37ee":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:34:29Z"
    name: network-not-ready.18f472287870cac3
    namespace: stock-network-not-ready-kdpdj9
    uid: 87363588-39e4-4dbb-bd14-f7a1b5c3a1ec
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
  firstTimestamp: "2026-12-25T08:34:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-kdpdj9
    resourceVersion: "36088"
    uid: 966d4fd9-811a-4e12-a267-4673561c3162
  kind: Event
  lastTimestamp: "2026-12-25T08:34:43Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "c0835f70d61102a2e83b7bc4d0034daf6b9602387b9579f2360c1590d2e1ac62":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:34:43Z"
    name: network-not-ready.18f4722bb941e311
    namespace: stock-network-not-ready-kdpdj9
    uid: 345ac9a9-c964-4e6d-8897-cf1eef77a1b1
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
  firstTimestamp: "2026-12-25T08:34:56Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-kdpdj9
    resourceVersion: "36088"
    uid: 966d4fd9-811a-4e12-a267-4673561c3162
  kind: Event
  lastTimestamp: "2026-12-25T08:34:56Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "5982cbed3cdde16e30e5cb7844808efe0c068a8775980cf5ab0bcd28414d5d07":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:34:56Z"
    name: network-not-ready.18f4722ebf2729e9
    namespace: stock-network-not-ready-kdpdj9
    uid: 4726c87f-4930-49a1-a77b-7b257a1f6e83
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
