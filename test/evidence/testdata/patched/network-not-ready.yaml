apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/ingress-bandwidth: "1"
    creationTimestamp: "2026-12-25T08:12:02Z"
    generation: 1
    name: network-not-ready
    namespace: patched-network-not-ready-bhn4cn
    uid: 4ba2d0c9-1f90-4f90-89e9-6b865d4bee98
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
        name: kube-api-access-rtxpg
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
    - name: kube-api-access-rtxpg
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
      lastTransitionTime: "2026-12-25T08:12:03Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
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
        name: kube-api-access-rtxpg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:03Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-bhn4cn
    resourceVersion: "14294"
    uid: 4ba2d0c9-1f90-4f90-89e9-6b865d4bee98
  kind: Event
  lastTimestamp: "2026-12-25T08:12:03Z"
  message: Successfully assigned patched-network-not-ready-bhn4cn/network-not-ready
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:04Z"
    name: network-not-ready.18f470ef1e21554e
    namespace: patched-network-not-ready-bhn4cn
    uid: 8bbac19b-c086-4d81-9c65-0f924ec6463e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-bhn4cn
    resourceVersion: "14310"
    uid: 4ba2d0c9-1f90-4f90-89e9-6b865d4bee98
  kind: Event
  lastTimestamp: "2026-12-25T08:12:06Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "59490bc726f87dd7f0fa78c669bf9f4edae56d03ede6d4e7babb5b49bd47320c":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:20Z"
    name: network-not-ready.18f470efb2f45d78
    namespace: patched-network-not-ready-bhn4cn
    uid: 6d0d3034-c876-41d5-a152-44f5e28ce07a
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-bhn4cn
    resourceVersion: "14310"
    uid: 4ba2d0c9-1f90-4f90-89e9-6b865d4bee98
  kind: Event
  lastTimestamp: "2026-12-25T08:12:24Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "6fa613d7fd6f58a1bc5160c8d0fc738ba6a38d776fd59c7d7864960931755bba":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: network-not-ready.18f470f3ff70fd65
    namespace: patched-network-not-ready-bhn4cn
    uid: d97398af-8859-4771-8d8a-c5f7198807d4
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-bhn4cn
    resourceVersion: "14310"
    uid: 4ba2d0c9-1f90-4f90-89e9-6b865d4bee98
  kind: Event
  lastTimestamp: "2026-12-25T08:12:37Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "fc30fdcc3e910287e65f85c4b11b76aa59a27c9f6e13d00e488509e2c0012418":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:37Z"
    name: network-not-ready.18f470f70e62a43f
    namespace: patched-network-not-ready-bhn4cn
    uid: 6a319b25-9594-44d9-bdb0-9a548ad1eb3b
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-bhn4cn
    resourceVersion: "14310"
    uid: 4ba2d0c9-1f90-4f90-89e9-6b865d4bee98
  kind: Event
  lastTimestamp: "2026-12-25T08:12:50Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "0ad3b7077122fa9f57a4f2efc8027090b4e3d610b64c90d83f2c4e1a13d1571f":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:50Z"
    name: network-not-ready.18f470fa14c8eeae
    namespace: patched-network-not-ready-bhn4cn
    uid: 7d8a7ecb-8c92-4605-8753-6d851b5599a2
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
