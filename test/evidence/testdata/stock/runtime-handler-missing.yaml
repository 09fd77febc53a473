apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:43Z"
    generation: 1
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-ddrfgs
    uid: 44e72b91-5d0b-4407-bc12-f3f94347b37b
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
        name: kube-api-access-tbd46
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    runtimeClassName: sandboxed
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
    - name: kube-api-access-tbd46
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
      lastTransitionTime: "2026-12-25T08:10:43Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:43Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:43Z"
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
        name: kube-api-access-tbd46
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:43Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-ddrfgs
    resourceVersion: "12699"
    uid: 44e72b91-5d0b-4407-bc12-f3f94347b37b
  kind: Event
  lastTimestamp: "2026-12-25T08:10:43Z"
  message: Successfully assigned stock-runtime-handler-missing-ddrfgs/runtime-handler-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:43Z"
    name: runtime-handler-missing.18f470dc75cb2eb9
    namespace: stock-runtime-handler-missing-ddrfgs
    uid: f0cdb2b5-f902-45ca-a080-47ae6aaf0b0c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-ddrfgs
    resourceVersion: "12708"
    uid: 44e72b91-5d0b-4407-bc12-f3f94347b37b
  kind: Event
  lastTimestamp: "2026-12-25T08:10:44Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "8f67aa66719162bac320f52a1e956dd8a57f0bb1c64091c85736985194290f3a":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: runtime-handler-missing.18f470dcaf19c92b
    namespace: stock-runtime-handler-missing-ddrfgs
    uid: 83e96591-2dcf-42b9-b311-36fbbb73936c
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
  firstTimestamp: "2026-12-25T08:10:57Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-ddrfgs
    resourceVersion: "12708"
    uid: 44e72b91-5d0b-4407-bc12-f3f94347b37b
  kind: Event
  lastTimestamp: "2026-12-25T08:10:57Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "6d9d365f822cc5f5009b9e31340e2c2f540d4e79f050e3641134c20d0046c42e":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: runtime-handler-missing.18f470dfbb0e0ede
    namespace: stock-runtime-handler-missing-ddrfgs
    uid: 12b47681-365b-4113-af5b-c14654951eaf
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
  firstTimestamp: "2026-12-25T08:11:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-ddrfgs
    resourceVersion: "12708"
    uid: 44e72b91-5d0b-4407-bc12-f3f94347b37b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:10Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "9a77de94b62c36f8705446685dc0e38d68bc38abc2588b8899995b0b8f360c47":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:11:10Z"
    name: runtime-handler-missing.18f470e2bb29e73a
    namespace: stock-runtime-handler-missing-ddrfgs
    uid: 6e84ebfa-8694-4fa0-870a-8916b22c236e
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
  firstTimestamp: "2026-12-25T08:11:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-ddrfgs
    resourceVersion: "12708"
    uid: 44e72b91-5d0b-4407-bc12-f3f94347b37b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:21Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "77a21e6b926dfb935644d5224f1096acd3edc6cd4ece1f7932bfef1155cde8f7":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:11:21Z"
    name: runtime-handler-missing.18f470e54b3f44cb
    namespace: stock-runtime-handler-missing-ddrfgs
    uid: dd4584c0-5678-4527-984c-fb7f39bb2738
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
  firstTimestamp: "2026-12-25T08:11:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-ddrfgs
    resourceVersion: "12708"
    uid: 44e72b91-5d0b-4407-bc12-f3f94347b37b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:35Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "daaf285bfaaa2605a8eb019d4651acbb15035cc026c4b0663a72bf412878712d":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:11:35Z"
    name: runtime-handler-missing.18f470e88d987e27
    namespace: stock-runtime-handler-missing-ddrfgs
    uid: aeb6c5ee-b57a-4e55-87ad-bce66e47945a
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
