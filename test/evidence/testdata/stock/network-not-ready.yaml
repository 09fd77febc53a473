apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/ingress-bandwidth: "1"
    creationTimestamp: "2026-12-25T09:33:37Z"
    generation: 1
    name: network-not-ready
    namespace: stock-network-not-ready-lxbvqg
    uid: f2203a0f-2a99-47cc-b829-f0b521c3e87d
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
        name: kube-api-access-mvdf4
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
    - name: kube-api-access-mvdf4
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
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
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
        name: kube-api-access-mvdf4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-lxbvqg
    resourceVersion: "4177"
    uid: f2203a0f-2a99-47cc-b829-f0b521c3e87d
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: Successfully assigned stock-network-not-ready-lxbvqg/network-not-ready
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: network-not-ready.18f475629663f830
    namespace: stock-network-not-ready-lxbvqg
    uid: 90b8f56e-ae1a-4a07-861b-cb451868af37
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-lxbvqg
    resourceVersion: "4182"
    uid: f2203a0f-2a99-47cc-b829-f0b521c3e87d
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "0d50d01013cc8c1300fe476dee2b60d5f93d3f6b1d58dae54a36cfd5c056144d":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: network-not-ready.18f47562ade2a330
    namespace: stock-network-not-ready-lxbvqg
    uid: f2321882-db00-4fa2-b994-20efe3992104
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
  firstTimestamp: "2026-12-25T09:33:49Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-lxbvqg
    resourceVersion: "4182"
    uid: f2203a0f-2a99-47cc-b829-f0b521c3e87d
  kind: Event
  lastTimestamp: "2026-12-25T09:33:49Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "e9ec1f04e9a3aeea86603584b222379157e79cb26042e62e30c3d19981abfa2e":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T09:33:49Z"
    name: network-not-ready.18f47565648a76cf
    namespace: stock-network-not-ready-lxbvqg
    uid: 6f6cdb31-7ce0-44dc-a2ff-9fd7e1f34eee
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
  firstTimestamp: "2026-12-25T09:34:02Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-lxbvqg
    resourceVersion: "4182"
    uid: f2203a0f-2a99-47cc-b829-f0b521c3e87d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:02Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "033f536680bf75761e8ac22e26853aa3cd852eab552b5f5c1f213dd89cd32b7e":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:02Z"
    name: network-not-ready.18f475686a95d14e
    namespace: stock-network-not-ready-lxbvqg
    uid: c8149942-63c8-4609-a0e5-03c8b3bdb5fb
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
  firstTimestamp: "2026-12-25T09:34:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: stock-network-not-ready-lxbvqg
    resourceVersion: "4182"
    uid: f2203a0f-2a99-47cc-b829-f0b521c3e87d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:13Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "a235fd69c9ce8ab41bf9f088086a092e6ce5ed888e63dece3f8ffebefd2d32ff":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:13Z"
    name: network-not-ready.18f4756afab0f997
    namespace: stock-network-not-ready-lxbvqg
    uid: 7944331f-b402-414e-b2c6-13c11783688a
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
