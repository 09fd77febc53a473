apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    generation: 1
    name: no-command
    namespace: stock-no-command-gz62lm
    uid: 61eeda30-6f23-47bd-b0b7-4e2e59bd3f3a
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
        name: kube-api-access-ld4xs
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
    - name: kube-api-access-ld4xs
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
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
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
    - image: podstartup.test/no-command:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to generate container "24bc268f322fd178509b44915df85a22308fc31b8cca6703fe5e98bbdad50461"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ld4xs
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.81
    podIPs:
    - ip: 10.244.0.81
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
    name: no-command
    namespace: stock-no-command-gz62lm
    resourceVersion: "4188"
    uid: 61eeda30-6f23-47bd-b0b7-4e2e59bd3f3a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: Successfully assigned stock-no-command-gz62lm/no-command to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: no-command.18f47562a00a3d62
    namespace: stock-no-command-gz62lm
    uid: ef6de70b-ac9d-48be-8d1d-1b121234f6f0
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-gz62lm
    resourceVersion: "4191"
    uid: 61eeda30-6f23-47bd-b0b7-4e2e59bd3f3a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:05Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: no-command.18f475631b2a291a
    namespace: stock-no-command-gz62lm
    uid: 3ede4a40-164e-4273-895c-5c88c120615e
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-gz62lm
    resourceVersion: "4191"
    uid: 61eeda30-6f23-47bd-b0b7-4e2e59bd3f3a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: 'Error: failed to generate container "374c9fe263f9ef025495a43528b86a041e12754727e9bb281a9963ede11fec56"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: no-command.18f475631c0cc854
    namespace: stock-no-command-gz62lm
    uid: bc0f78dd-2eef-4643-b3ae-96982a93a705
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-gz62lm
    resourceVersion: "4191"
    uid: 61eeda30-6f23-47bd-b0b7-4e2e59bd3f3a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:40Z"
  message: 'Error: failed to generate container "fe292d4c632835e81b4589b6af9a746864688c0158de13246c0924b8b5df6a16"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: no-command.18f475633a94d22e
    namespace: stock-no-command-gz62lm
    uid: f5ef8797-012a-4985-ab68-6b9ad17b4df1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:53Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-gz62lm
    resourceVersion: "4191"
    uid: 61eeda30-6f23-47bd-b0b7-4e2e59bd3f3a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:53Z"
  message: 'Error: failed to generate container "24bc268f322fd178509b44915df85a22308fc31b8cca6703fe5e98bbdad50461"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:33:53Z"
    name: no-command.18f4756652721c33
    namespace: stock-no-command-gz62lm
    uid: 4cab0727-6fb7-4e3a-be10-6a2c9b68f775
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:05Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-gz62lm
    resourceVersion: "4191"
    uid: 61eeda30-6f23-47bd-b0b7-4e2e59bd3f3a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:05Z"
  message: 'Error: failed to generate container "41010c8a2ccc13898dcbdd4d0a8b58e286a5a70255370f8cff58f0ca755283da"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:05Z"
    name: no-command.18f475691e072687
    namespace: stock-no-command-gz62lm
    uid: 7bfb57e4-e85a-4d8a-be48-10a42351e75e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
