apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    generation: 1
    name: no-command
    namespace: patched-no-command-pdvf8t
    uid: 3ecaaf0b-60a6-437e-9fbd-6a2d31770cca
  spec:
    containers:
    - image: podstartup.test/no-command:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9n9zx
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
    - name: kube-api-access-9n9zx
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
      lastTransitionTime: "2026-12-26T10:31:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      message: container "main" has no command, and image "podstartup.test/no-command:1"
        has none either
      observedGeneration: 1
      reason: NoCommandSpecified
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: podstartup.test/no-command:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to generate container "2ec519e0c6734e0b09633bd9ee96914eb8b6adb2893fd4261511b3d5bcc6bc1f"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9n9zx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.35
    podIPs:
    - ip: 10.244.1.35
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:25Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: patched-no-command-pdvf8t
    resourceVersion: "2757"
    uid: 3ecaaf0b-60a6-437e-9fbd-6a2d31770cca
  kind: Event
  lastTimestamp: "2026-12-26T10:31:25Z"
  message: Successfully assigned patched-no-command-pdvf8t/no-command to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    name: no-command.18f4c71e9304d5be
    namespace: patched-no-command-pdvf8t
    uid: 4d9dca2c-6679-4688-b461-c59cd20dfa06
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: patched-no-command-pdvf8t
    resourceVersion: "2758"
    uid: 3ecaaf0b-60a6-437e-9fbd-6a2d31770cca
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'NoCommandSpecified: container "main" has no command, and image "podstartup.test/no-command:1"
    has none either'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: no-command.18f4c71f1c011b92
    namespace: patched-no-command-pdvf8t
    uid: dea193a5-60a3-4212-b34f-9cc00aba18a7
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-pdvf8t
    resourceVersion: "2758"
    uid: 3ecaaf0b-60a6-437e-9fbd-6a2d31770cca
  kind: Event
  lastTimestamp: "2026-12-26T10:31:53Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: no-command.18f4c71f16590019
    namespace: patched-no-command-pdvf8t
    uid: 45ce242a-48e5-4db8-8588-e0a780786e5d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-pdvf8t
    resourceVersion: "2758"
    uid: 3ecaaf0b-60a6-437e-9fbd-6a2d31770cca
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'Error: failed to generate container "abc3c3e34ff3cd8c6bbeb810597e22e7d241d5331be4c02fddceb81ecc478bc4"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: no-command.18f4c71f1a87710d
    namespace: patched-no-command-pdvf8t
    uid: 889e9559-3231-4b41-89ba-45b9e202ca2c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-pdvf8t
    resourceVersion: "2758"
    uid: 3ecaaf0b-60a6-437e-9fbd-6a2d31770cca
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'Error: failed to generate container "4e0ad6bf1cbdb3da26f8d902dbdc81b6122a8d9d09603f0927e4d97e224beb91"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: no-command.18f4c71f3087622a
    namespace: patched-no-command-pdvf8t
    uid: 8e766016-59e1-49fa-959b-f6a136747e17
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-pdvf8t
    resourceVersion: "2758"
    uid: 3ecaaf0b-60a6-437e-9fbd-6a2d31770cca
  kind: Event
  lastTimestamp: "2026-12-26T10:31:42Z"
  message: 'Error: failed to generate container "2ec519e0c6734e0b09633bd9ee96914eb8b6adb2893fd4261511b3d5bcc6bc1f"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:42Z"
    name: no-command.18f4c7229b66af38
    namespace: patched-no-command-pdvf8t
    uid: c748f786-dc64-4d26-a60b-7c8794445e69
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:53Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-pdvf8t
    resourceVersion: "2758"
    uid: 3ecaaf0b-60a6-437e-9fbd-6a2d31770cca
  kind: Event
  lastTimestamp: "2026-12-26T10:31:53Z"
  message: 'Error: failed to generate container "8c17df692ccc3e4b644bd7108a4fa1f4241fae397c1923c3319c885495e6bd8d"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:53Z"
    name: no-command.18f4c7252b8698cf
    namespace: patched-no-command-pdvf8t
    uid: 9d59d98c-d869-461a-b299-83eb7b903222
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
