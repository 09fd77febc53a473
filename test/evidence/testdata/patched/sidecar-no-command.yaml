apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    generation: 1
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qj564l
    uid: 8dedb37d-dd90-45e2-8f7b-73df92bedc95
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
        name: kube-api-access-pbr95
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
        name: kube-api-access-pbr95
        readOnly: true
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
    - name: kube-api-access-pbr95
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
      lastTransitionTime: "2026-12-26T10:31:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: container "proxy" has no command, and image "podstartup.test/no-command:1"
        has none either
      observedGeneration: 1
      reason: NoCommandSpecified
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pbr95
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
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
          message: 'failed to generate container "4f3f34a73ecf64bb9f4a9fa166ed425c4c590c6750c7ffcbb4974f239cd87898"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pbr95
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.18
    podIPs:
    - ip: 10.244.1.18
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qj564l
    resourceVersion: "2321"
    uid: 8dedb37d-dd90-45e2-8f7b-73df92bedc95
  kind: Event
  lastTimestamp: "2026-12-26T10:31:20Z"
  message: Successfully assigned patched-sidecar-no-command-qj564l/sidecar-no-command
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: sidecar-no-command.18f4c71d833f8d9e
    namespace: patched-sidecar-no-command-qj564l
    uid: 96fffbec-fe0a-45bd-99c1-bb81294967e6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qj564l
    resourceVersion: "2323"
    uid: 8dedb37d-dd90-45e2-8f7b-73df92bedc95
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: 'NoCommandSpecified: container "proxy" has no command, and image "podstartup.test/no-command:1"
    has none either'
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sidecar-no-command.18f4c71dcbaccb69
    namespace: patched-sidecar-no-command-qj564l
    uid: 4ef70613-ffcf-447a-bbb9-ef71cb846b4f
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
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qj564l
    resourceVersion: "2323"
    uid: 8dedb37d-dd90-45e2-8f7b-73df92bedc95
  kind: Event
  lastTimestamp: "2026-12-26T10:31:49Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sidecar-no-command.18f4c71dca46e861
    namespace: patched-sidecar-no-command-qj564l
    uid: f87beb87-74a2-4039-8be1-02623253ec29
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
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qj564l
    resourceVersion: "2323"
    uid: 8dedb37d-dd90-45e2-8f7b-73df92bedc95
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: 'Error: failed to generate container "b67bd2dfb8e99bfd5162b2cf18030ea539b1f97bdc3f45450cf6cf1e3d94451e"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sidecar-no-command.18f4c71dcae4ade1
    namespace: patched-sidecar-no-command-qj564l
    uid: dadb8e6a-51c8-4eb0-b923-17dd42c4a7a7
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
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qj564l
    resourceVersion: "2323"
    uid: 8dedb37d-dd90-45e2-8f7b-73df92bedc95
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: 'Error: failed to generate container "7894a934b68dcfaee860ca665da45317e164f08867a17feb85c4346b2e3f39cb"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sidecar-no-command.18f4c71dd6f8cd36
    namespace: patched-sidecar-no-command-qj564l
    uid: 14f90d41-de91-419b-b89e-2480d7d5aa53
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
  firstTimestamp: "2026-12-26T10:31:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qj564l
    resourceVersion: "2323"
    uid: 8dedb37d-dd90-45e2-8f7b-73df92bedc95
  kind: Event
  lastTimestamp: "2026-12-26T10:31:35Z"
  message: 'Error: failed to generate container "4f3f34a73ecf64bb9f4a9fa166ed425c4c590c6750c7ffcbb4974f239cd87898"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:35Z"
    name: sidecar-no-command.18f4c720fa2204be
    namespace: patched-sidecar-no-command-qj564l
    uid: 8333add2-288d-4fed-adfb-2adaa94a655a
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
  firstTimestamp: "2026-12-26T10:31:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qj564l
    resourceVersion: "2323"
    uid: 8dedb37d-dd90-45e2-8f7b-73df92bedc95
  kind: Event
  lastTimestamp: "2026-12-26T10:31:49Z"
  message: 'Error: failed to generate container "5d08022f7c952866a4d16f15389b58cd9191823d3ffa077870effe51f439e3c2"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:49Z"
    name: sidecar-no-command.18f4c7243c873115
    namespace: patched-sidecar-no-command-qj564l
    uid: 76c27d34-7e66-4689-a776-95f96223004c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
