apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    generation: 1
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-bpzhgd
    uid: 62bfd9c6-2e4a-416b-840d-bf02fa1e057d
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
        name: kube-api-access-7qmwl
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-worker
    nodeSelector:
      podstartup.test/role: patched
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
    - name: kube-api-access-7qmwl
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
      lastTransitionTime: "2026-12-25T08:12:09Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      message: the pod needs RuntimeClass "sandboxed", whose handler is not set up
        on the node
      observedGeneration: 1
      reason: RuntimeHandlerNotFound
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7qmwl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-bpzhgd
    resourceVersion: "14448"
    uid: 62bfd9c6-2e4a-416b-840d-bf02fa1e057d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:09Z"
  message: Successfully assigned patched-runtime-handler-missing-bpzhgd/runtime-handler-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: runtime-handler-missing.18f470f079373674
    namespace: patched-runtime-handler-missing-bpzhgd
    uid: 0e8445f1-d8e0-4305-b69b-81abb589ebde
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:11Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-bpzhgd
    resourceVersion: "14456"
    uid: 62bfd9c6-2e4a-416b-840d-bf02fa1e057d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:11Z"
  message: 'RuntimeHandlerNotFound: the pod needs RuntimeClass "sandboxed", whose
    handler is not set up on the node'
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    name: runtime-handler-missing.18f470f109dbd718
    namespace: patched-runtime-handler-missing-bpzhgd
    uid: eedff746-599d-47db-a4bf-f2b1c53ebbf1
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:11Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-bpzhgd
    resourceVersion: "14456"
    uid: 62bfd9c6-2e4a-416b-840d-bf02fa1e057d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:11Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "5f674b188c6574c6121d513264b45dd76d972dddb15c5e0ce887ae088dc695bd":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:12:24Z"
    name: runtime-handler-missing.18f470f10c672f96
    namespace: patched-runtime-handler-missing-bpzhgd
    uid: 89718a91-3dcf-42f7-a562-c93b83271a03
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
  firstTimestamp: "2026-12-25T08:12:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-bpzhgd
    resourceVersion: "14456"
    uid: 62bfd9c6-2e4a-416b-840d-bf02fa1e057d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:25Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "9ca3bbe16eb6a010c817d2bd87d35e3d75c738c2726be6c5a08bd43ea40a406b":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: runtime-handler-missing.18f470f44923accf
    namespace: patched-runtime-handler-missing-bpzhgd
    uid: 5cf71965-75ad-47b6-876b-acf060b62cf1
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
  firstTimestamp: "2026-12-25T08:12:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-bpzhgd
    resourceVersion: "14456"
    uid: 62bfd9c6-2e4a-416b-840d-bf02fa1e057d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:38Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "a4185ec2f1db7ba9e813d86c9b2b160909e2ad3dcac248bd2a0d64944f9d3dd6":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:12:38Z"
    name: runtime-handler-missing.18f470f749a13134
    namespace: patched-runtime-handler-missing-bpzhgd
    uid: 89d6ef96-9d12-46cd-aaa9-b94bf6d01879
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
  firstTimestamp: "2026-12-25T08:12:52Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-bpzhgd
    resourceVersion: "14456"
    uid: 62bfd9c6-2e4a-416b-840d-bf02fa1e057d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:52Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "f858f517590751ab45e8de4f67b97a05f91a893e36a20820a5b459b5eb6966da":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:12:52Z"
    name: runtime-handler-missing.18f470fa8a3f78fe
    namespace: patched-runtime-handler-missing-bpzhgd
    uid: a537e1fb-fbbe-4610-b842-652f693c661e
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
