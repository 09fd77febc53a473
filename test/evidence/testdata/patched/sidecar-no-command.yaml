apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    generation: 1
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qbxl2c
    uid: 6ae352b7-377f-47ef-bbad-581ce7bfb543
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
        name: kube-api-access-lwd6p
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
        name: kube-api-access-lwd6p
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
    - name: kube-api-access-lwd6p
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
      lastTransitionTime: "2026-12-25T09:34:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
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
        name: kube-api-access-lwd6p
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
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
          message: 'failed to generate container "b0a806daf87a47f2ae3aa7ef6cb88b81a5de0a11a88132bc4a7d5473f2b58ffa"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lwd6p
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.107
    podIPs:
    - ip: 10.244.1.107
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qbxl2c
    resourceVersion: "6291"
    uid: 6ae352b7-377f-47ef-bbad-581ce7bfb543
  kind: Event
  lastTimestamp: "2026-12-25T09:34:36Z"
  message: Successfully assigned patched-sidecar-no-command-qbxl2c/sidecar-no-command
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: sidecar-no-command.18f4757058a69951
    namespace: patched-sidecar-no-command-qbxl2c
    uid: 18dbc3b0-7bd2-47a6-accf-b74100353a80
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qbxl2c
    resourceVersion: "6294"
    uid: 6ae352b7-377f-47ef-bbad-581ce7bfb543
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'NoCommandSpecified: container "proxy" has no command, and image "podstartup.test/no-command:1"
    has none either'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sidecar-no-command.18f47570ba5f0f7f
    namespace: patched-sidecar-no-command-qbxl2c
    uid: ef8e632f-35a6-41ed-a3df-61628fab784f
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
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qbxl2c
    resourceVersion: "6294"
    uid: 6ae352b7-377f-47ef-bbad-581ce7bfb543
  kind: Event
  lastTimestamp: "2026-12-25T09:35:08Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sidecar-no-command.18f47570b9e9b87d
    namespace: patched-sidecar-no-command-qbxl2c
    uid: 6ab77f0c-266e-4bdb-911e-6f98f77241ce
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
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qbxl2c
    resourceVersion: "6294"
    uid: 6ae352b7-377f-47ef-bbad-581ce7bfb543
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'Error: failed to generate container "a36aef02da57bfe3d7bdba2113c2e5fc2da469cbfe831d23be7f8738b8954b2c"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sidecar-no-command.18f47570ba5fcb8d
    namespace: patched-sidecar-no-command-qbxl2c
    uid: 5e9a2c1d-d35b-41c1-9f74-3915507833b8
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
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qbxl2c
    resourceVersion: "6294"
    uid: 6ae352b7-377f-47ef-bbad-581ce7bfb543
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'Error: failed to generate container "819bf42193e88881bbbd2fbed05defea8c3af6e0c40ba0bb59ee5deb8762c1d9"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:39Z"
    name: sidecar-no-command.18f47570e2f29c94
    namespace: patched-sidecar-no-command-qbxl2c
    uid: b1a8fe45-837f-40f1-94d8-be4a666c1b64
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
  firstTimestamp: "2026-12-25T09:34:53Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qbxl2c
    resourceVersion: "6294"
    uid: 6ae352b7-377f-47ef-bbad-581ce7bfb543
  kind: Event
  lastTimestamp: "2026-12-25T09:34:53Z"
  message: 'Error: failed to generate container "b0a806daf87a47f2ae3aa7ef6cb88b81a5de0a11a88132bc4a7d5473f2b58ffa"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:53Z"
    name: sidecar-no-command.18f475745996395a
    namespace: patched-sidecar-no-command-qbxl2c
    uid: a6025298-8fb7-44ba-a20a-084a272935ea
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
  firstTimestamp: "2026-12-25T09:35:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-qbxl2c
    resourceVersion: "6294"
    uid: 6ae352b7-377f-47ef-bbad-581ce7bfb543
  kind: Event
  lastTimestamp: "2026-12-25T09:35:08Z"
  message: 'Error: failed to generate container "84046ae6cedac2eb4b994f3f34d67ac7e8cf20907bddd5eb8bb242956bfd5773"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:35:08Z"
    name: sidecar-no-command.18f47577d7aed399
    namespace: patched-sidecar-no-command-qbxl2c
    uid: f95054b5-00f2-4a4b-b068-ff2c1a38fbe0
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
