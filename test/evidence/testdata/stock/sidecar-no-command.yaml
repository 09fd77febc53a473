apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    generation: 1
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-n8hrpb
    uid: ab99165e-5f1e-44d1-811c-341c601c0031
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
        name: kube-api-access-sm5pw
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
        name: kube-api-access-sm5pw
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
    - name: kube-api-access-sm5pw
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
      lastTransitionTime: "2026-12-25T08:34:25Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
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
        name: kube-api-access-sm5pw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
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
          message: 'failed to generate container "2412d8e4dce47d69331a57459be5dde9a4b4b156dd3f3953fe38a647624d7700"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sm5pw
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.207
    podIPs:
    - ip: 10.244.0.207
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-n8hrpb
    resourceVersion: "36585"
    uid: ab99165e-5f1e-44d1-811c-341c601c0031
  kind: Event
  lastTimestamp: "2026-12-25T08:34:23Z"
  message: Successfully assigned stock-sidecar-no-command-n8hrpb/sidecar-no-command
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    name: sidecar-no-command.18f47227243309dd
    namespace: stock-sidecar-no-command-n8hrpb
    uid: a848e843-cf88-4f59-ba4c-94bbf2bb0b02
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-n8hrpb
    resourceVersion: "36588"
    uid: ab99165e-5f1e-44d1-811c-341c601c0031
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: sidecar-no-command.18f4722795fadca5
    namespace: stock-sidecar-no-command-n8hrpb
    uid: 7343533e-5955-4858-bc5e-0771f532f44b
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
  firstTimestamp: "2026-12-25T08:34:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-n8hrpb
    resourceVersion: "36588"
    uid: ab99165e-5f1e-44d1-811c-341c601c0031
  kind: Event
  lastTimestamp: "2026-12-25T08:34:25Z"
  message: 'Error: failed to generate container "58c404b3e8f95bc4afe623775404e38b2be57381448c75a1a0ca3990219b27c4"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: sidecar-no-command.18f4722798932f20
    namespace: stock-sidecar-no-command-n8hrpb
    uid: 7c4d4a4c-9773-417e-96f4-9a9c1b78cfbc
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
  firstTimestamp: "2026-12-25T08:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-n8hrpb
    resourceVersion: "36588"
    uid: ab99165e-5f1e-44d1-811c-341c601c0031
  kind: Event
  lastTimestamp: "2026-12-25T08:34:26Z"
  message: 'Error: failed to generate container "f835693382f5a7b03640bf078e0ef382b8dfe7270439d49711d8ed3dbe0bed69"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: sidecar-no-command.18f47227bdfcde75
    namespace: stock-sidecar-no-command-n8hrpb
    uid: 49cd3834-ff19-4352-9dfc-710d4d36f1de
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
  firstTimestamp: "2026-12-25T08:34:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-n8hrpb
    resourceVersion: "36588"
    uid: ab99165e-5f1e-44d1-811c-341c601c0031
  kind: Event
  lastTimestamp: "2026-12-25T08:34:39Z"
  message: 'Error: failed to generate container "2412d8e4dce47d69331a57459be5dde9a4b4b156dd3f3953fe38a647624d7700"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:39Z"
    name: sidecar-no-command.18f4722aca589b34
    namespace: stock-sidecar-no-command-n8hrpb
    uid: f8a2b799-1413-499b-99b9-2ad753147fd2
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
  firstTimestamp: "2026-12-25T08:34:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-n8hrpb
    resourceVersion: "36588"
    uid: ab99165e-5f1e-44d1-811c-341c601c0031
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: 'Error: failed to generate container "94028dcb0a62f3e5a46efe639adcd6709432ca0d671666c5bbc9517e99867052"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:55Z"
    name: sidecar-no-command.18f4722e87f539a4
    namespace: stock-sidecar-no-command-n8hrpb
    uid: 23f24b0a-760d-4e2c-8acb-a0904ea88f7c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
