apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:31Z"
    generation: 1
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-5xrkbw
    uid: 678dacd8-587d-48b3-b68e-397284a2a576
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
        name: kube-api-access-mrjx8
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
    - name: kube-api-access-mrjx8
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
      lastTransitionTime: "2026-12-26T10:30:31Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:31Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:31Z"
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
        name: kube-api-access-mrjx8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-5xrkbw
    resourceVersion: "543"
    uid: 678dacd8-587d-48b3-b68e-397284a2a576
  kind: Event
  lastTimestamp: "2026-12-26T10:30:31Z"
  message: Successfully assigned stock-runtime-handler-missing-5xrkbw/runtime-handler-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:31Z"
    name: runtime-handler-missing.18f4c7120decbaca
    namespace: stock-runtime-handler-missing-5xrkbw
    uid: a7dc10fe-20e6-49ac-9f3e-c96fa928fab1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-5xrkbw
    resourceVersion: "544"
    uid: 678dacd8-587d-48b3-b68e-397284a2a576
  kind: Event
  lastTimestamp: "2026-12-26T10:30:32Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "9c8fe4213e57fe1bb6f912cae76da40be96b473a80e83d6e1e8ec566e24838e6":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-26T10:30:32Z"
    name: runtime-handler-missing.18f4c712358fa7a7
    namespace: stock-runtime-handler-missing-5xrkbw
    uid: 6f21907c-5b5f-42da-b7b2-69c2a7161930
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
  firstTimestamp: "2026-12-26T10:30:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-5xrkbw
    resourceVersion: "544"
    uid: 678dacd8-587d-48b3-b68e-397284a2a576
  kind: Event
  lastTimestamp: "2026-12-26T10:30:45Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "64059608664b290fd3e39a4e6a410afb1bdafd6cd59ddb3cf6d6dda700ad12a3":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-26T10:30:45Z"
    name: runtime-handler-missing.18f4c71531b7189b
    namespace: stock-runtime-handler-missing-5xrkbw
    uid: 317a70ec-93e0-4ec7-a77b-c5e8a6fb0e43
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
  firstTimestamp: "2026-12-26T10:31:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-5xrkbw
    resourceVersion: "544"
    uid: 678dacd8-587d-48b3-b68e-397284a2a576
  kind: Event
  lastTimestamp: "2026-12-26T10:31:00Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "ce449bc4ae335f11cf61524041f89641291f22ed0d6ef32fbe3678672cff7225":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-26T10:31:00Z"
    name: runtime-handler-missing.18f4c718afa9b589
    namespace: stock-runtime-handler-missing-5xrkbw
    uid: 0c90d03f-bd55-46cf-9595-4972b47a529f
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
