apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:41Z"
    generation: 1
    name: run-as-group-only
    namespace: stock-run-as-group-only-r8f54b
    uid: 9ca7070d-3c61-418d-ae57-aab361bd344f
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
        name: kube-api-access-k9tc7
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
    securityContext:
      runAsGroup: 1000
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
    - name: kube-api-access-k9tc7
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
      lastTransitionTime: "2026-12-25T08:10:41Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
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
        name: kube-api-access-k9tc7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-r8f54b
    resourceVersion: "12645"
    uid: 9ca7070d-3c61-418d-ae57-aab361bd344f
  kind: Event
  lastTimestamp: "2026-12-25T08:10:41Z"
  message: Successfully assigned stock-run-as-group-only-r8f54b/run-as-group-only
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:42Z"
    name: run-as-group-only.18f470dc157bf450
    namespace: stock-run-as-group-only-r8f54b
    uid: f598b2b3-027b-42b3-a15a-74116bc8c772
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-r8f54b
    resourceVersion: "12655"
    uid: 9ca7070d-3c61-418d-ae57-aab361bd344f
  kind: Event
  lastTimestamp: "2026-12-25T08:10:45Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "dffc6d32cc31e6ca384dcb447f7cfecf24e925a0a3053dc9c1c24dadb7dbbf70":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: run-as-group-only.18f470dce6253b20
    namespace: stock-run-as-group-only-r8f54b
    uid: 2e7a22b7-3fbf-4c94-bd99-b019afc0428f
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
  firstTimestamp: "2026-12-25T08:10:59Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-r8f54b
    resourceVersion: "12655"
    uid: 9ca7070d-3c61-418d-ae57-aab361bd344f
  kind: Event
  lastTimestamp: "2026-12-25T08:10:59Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "bd6b009bb3fc8d8008e94370212abe471aebadded0481eb44d4b5e6787b9a2a5":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: run-as-group-only.18f470e0220a7a8d
    namespace: stock-run-as-group-only-r8f54b
    uid: 2e0317fe-fee4-4956-b9fe-613a400da2cb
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
  firstTimestamp: "2026-12-25T08:11:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-r8f54b
    resourceVersion: "12655"
    uid: 9ca7070d-3c61-418d-ae57-aab361bd344f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:13Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "1ee1faa946a803b476b8f5687a014b84fb1f644ebb2255d3409ae95054fc2650":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:11:13Z"
    name: run-as-group-only.18f470e37b60f0b3
    namespace: stock-run-as-group-only-r8f54b
    uid: 2807d0a5-5060-45a2-8397-a1e2a343630e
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
  firstTimestamp: "2026-12-25T08:11:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-r8f54b
    resourceVersion: "12655"
    uid: 9ca7070d-3c61-418d-ae57-aab361bd344f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:25Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "038f85e04727ed9558c82d324aab76e4109e36b5734f73874f3cfb2a7f1fb7ad":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:11:25Z"
    name: run-as-group-only.18f470e642603191
    namespace: stock-run-as-group-only-r8f54b
    uid: bb5a0147-4145-469a-afeb-bca1f757d12f
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
