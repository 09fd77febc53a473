apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    generation: 1
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-tdz25v
    uid: 11131e04-9d96-4104-b8b0-a189a2072161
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
        name: kube-api-access-7nhc2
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
    - name: kube-api-access-7nhc2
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
      lastTransitionTime: "2026-12-25T08:35:33Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:33Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:33Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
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
        name: kube-api-access-7nhc2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:33Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-tdz25v
    resourceVersion: "37959"
    uid: 11131e04-9d96-4104-b8b0-a189a2072161
  kind: Event
  lastTimestamp: "2026-12-25T08:35:33Z"
  message: Successfully assigned patched-runtime-handler-missing-tdz25v/runtime-handler-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: runtime-handler-missing.18f47237550c8f29
    namespace: patched-runtime-handler-missing-tdz25v
    uid: 34c95978-bb87-4358-bd78-8c7678fd4b5b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-tdz25v
    resourceVersion: "37960"
    uid: 11131e04-9d96-4104-b8b0-a189a2072161
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: 'RuntimeHandlerNotFound: the pod needs RuntimeClass "sandboxed", whose
    handler is not set up on the node'
  metadata:
    creationTimestamp: "2026-12-25T08:35:34Z"
    name: runtime-handler-missing.18f4723789a122eb
    namespace: patched-runtime-handler-missing-tdz25v
    uid: c1683817-2969-4600-8917-c6bf0d07a322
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
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-tdz25v
    resourceVersion: "37960"
    uid: 11131e04-9d96-4104-b8b0-a189a2072161
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "992ddf2ba566cb87fa2f5b6af1d7220a57eea8a80925512e568799dfd022b323":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:35:38Z"
    name: runtime-handler-missing.18f4723789adb58d
    namespace: patched-runtime-handler-missing-tdz25v
    uid: 82ff69cf-8db0-415f-b278-b2127026cf49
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
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-tdz25v
    resourceVersion: "37960"
    uid: 11131e04-9d96-4104-b8b0-a189a2072161
  kind: Event
  lastTimestamp: "2026-12-25T08:35:48Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "625f9c0460bc610ff3c826420cb120388c6a1259a86a7001ee534bcd63d06845":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:35:50Z"
    name: runtime-handler-missing.18f4723af3a0c242
    namespace: patched-runtime-handler-missing-tdz25v
    uid: 9561bda1-45ec-45ca-8365-303514cce271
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
  firstTimestamp: "2026-12-25T08:36:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-tdz25v
    resourceVersion: "37960"
    uid: 11131e04-9d96-4104-b8b0-a189a2072161
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "9d7d3a8e537374be666325eb447123361c69d4b8a951e438050aa120fe5c99e4":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:36:03Z"
    name: runtime-handler-missing.18f4723e6812ce5d
    namespace: patched-runtime-handler-missing-tdz25v
    uid: 1a47b62a-6eb7-455f-8c37-cd4fbf4fa796
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
