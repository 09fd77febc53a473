apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:35Z"
    generation: 1
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-fwj6st
    uid: a1faaa64-5943-4fb6-b417-8f0cf06fb0ba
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
        name: kube-api-access-bzcts
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: podstartup.test/no-command:1
      imagePullPolicy: IfNotPresent
      name: proxy
      resources: {}
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bzcts
        readOnly: true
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
    - name: kube-api-access-bzcts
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
      lastTransitionTime: "2026-12-26T10:30:36Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:35Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:35Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:35Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:35Z"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bzcts
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    initContainerStatuses:
    - image: podstartup.test/no-command:1
      imageID: ""
      lastState: {}
      name: proxy
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to generate container "d1627f0bb484f3f3ee2ab9045ca47d3d4d9aed4a457e38e20b9ca5b2e723b556"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bzcts
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.27
    podIPs:
    - ip: 10.244.0.27
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-fwj6st
    resourceVersion: "817"
    uid: a1faaa64-5943-4fb6-b417-8f0cf06fb0ba
  kind: Event
  lastTimestamp: "2026-12-26T10:30:35Z"
  message: Successfully assigned stock-sidecar-no-command-fwj6st/sidecar-no-command
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:35Z"
    name: sidecar-no-command.18f4c712fed8beca
    namespace: stock-sidecar-no-command-fwj6st
    uid: c2af9907-961e-4043-b4d4-b81b21350653
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-fwj6st
    resourceVersion: "821"
    uid: a1faaa64-5943-4fb6-b417-8f0cf06fb0ba
  kind: Event
  lastTimestamp: "2026-12-26T10:31:04Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sidecar-no-command.18f4c71348ec6ea1
    namespace: stock-sidecar-no-command-fwj6st
    uid: dac58d0a-b607-4aa4-8640-4ff5d0316d84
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
  firstTimestamp: "2026-12-26T10:30:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-fwj6st
    resourceVersion: "821"
    uid: a1faaa64-5943-4fb6-b417-8f0cf06fb0ba
  kind: Event
  lastTimestamp: "2026-12-26T10:30:36Z"
  message: 'Error: failed to generate container "c94ab80ce4239ec99616d89c9ebabf5f29fad9400126dfa0c23e0ab7737c0c48"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sidecar-no-command.18f4c713498bb816
    namespace: stock-sidecar-no-command-fwj6st
    uid: fc99b400-563f-4168-a843-2ff83a007004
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
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-fwj6st
    resourceVersion: "821"
    uid: a1faaa64-5943-4fb6-b417-8f0cf06fb0ba
  kind: Event
  lastTimestamp: "2026-12-26T10:30:37Z"
  message: 'Error: failed to generate container "efde49f0aa27ad4fc25cf6c16bd0821006263d6f3617b1525fba9c7fb0dc80e3"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sidecar-no-command.18f4c71374b0a664
    namespace: stock-sidecar-no-command-fwj6st
    uid: 059a3baf-1d95-4b68-9462-8fc0261846ab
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
  firstTimestamp: "2026-12-26T10:30:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-fwj6st
    resourceVersion: "821"
    uid: a1faaa64-5943-4fb6-b417-8f0cf06fb0ba
  kind: Event
  lastTimestamp: "2026-12-26T10:30:50Z"
  message: 'Error: failed to generate container "d1627f0bb484f3f3ee2ab9045ca47d3d4d9aed4a457e38e20b9ca5b2e723b556"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:30:50Z"
    name: sidecar-no-command.18f4c7165b9adaf3
    namespace: stock-sidecar-no-command-fwj6st
    uid: 1fdf042a-ceec-410b-b651-1c5b07a3cf66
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
  firstTimestamp: "2026-12-26T10:31:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-fwj6st
    resourceVersion: "821"
    uid: a1faaa64-5943-4fb6-b417-8f0cf06fb0ba
  kind: Event
  lastTimestamp: "2026-12-26T10:31:04Z"
  message: 'Error: failed to generate container "3833415a09353a9280511db436da76093a0d56b38225df7693bd3ad7a14c9558"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:04Z"
    name: sidecar-no-command.18f4c7199e42a64b
    namespace: stock-sidecar-no-command-fwj6st
    uid: 6f9a1278-752a-4447-a5a3-6fcc33f99ce6
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
