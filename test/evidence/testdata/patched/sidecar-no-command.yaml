apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    generation: 1
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-mnst7k
    uid: d2f36eb7-fd01-4fc5-a615-041744957947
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
        name: kube-api-access-r5dz5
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
        name: kube-api-access-r5dz5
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
    - name: kube-api-access-r5dz5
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
      lastTransitionTime: "2026-12-25T08:35:46Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:46Z"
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
        name: kube-api-access-r5dz5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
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
          message: 'failed to generate container "578700c797cd381206d06edb5ee9c2ed7b7d9ae6d48384da7de7f795c0ba14b8"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-r5dz5
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.243
    podIPs:
    - ip: 10.244.2.243
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-mnst7k
    resourceVersion: "38319"
    uid: d2f36eb7-fd01-4fc5-a615-041744957947
  kind: Event
  lastTimestamp: "2026-12-25T08:35:42Z"
  message: Successfully assigned patched-sidecar-no-command-mnst7k/sidecar-no-command
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: sidecar-no-command.18f472398b3e83e6
    namespace: patched-sidecar-no-command-mnst7k
    uid: a96e3c15-fcf9-43b9-9d09-e8e20d274859
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-mnst7k
    resourceVersion: "38324"
    uid: d2f36eb7-fd01-4fc5-a615-041744957947
  kind: Event
  lastTimestamp: "2026-12-25T08:35:46Z"
  message: 'NoCommandSpecified: container "proxy" has no command, and image "podstartup.test/no-command:1"
    has none either'
  metadata:
    creationTimestamp: "2026-12-25T08:35:46Z"
    name: sidecar-no-command.18f4723a747bd25b
    namespace: patched-sidecar-no-command-mnst7k
    uid: 96bf235b-cd35-4abb-af87-d00558a377bf
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-mnst7k
    resourceVersion: "38324"
    uid: d2f36eb7-fd01-4fc5-a615-041744957947
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sidecar-no-command.18f4723a6cd77369
    namespace: patched-sidecar-no-command-mnst7k
    uid: f461003a-bf77-43ec-84f5-07aea6fb40f0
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
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-mnst7k
    resourceVersion: "38324"
    uid: d2f36eb7-fd01-4fc5-a615-041744957947
  kind: Event
  lastTimestamp: "2026-12-25T08:35:46Z"
  message: 'Error: failed to generate container "170a7e232e4207925d617fcbf7e09e89f633716599b9d8d0813a1c0309237abd"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sidecar-no-command.18f4723a74806078
    namespace: patched-sidecar-no-command-mnst7k
    uid: a409fe17-0e6f-402d-8d7d-3a15b2cb1897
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
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-mnst7k
    resourceVersion: "38324"
    uid: d2f36eb7-fd01-4fc5-a615-041744957947
  kind: Event
  lastTimestamp: "2026-12-25T08:35:48Z"
  message: 'Error: failed to generate container "578700c797cd381206d06edb5ee9c2ed7b7d9ae6d48384da7de7f795c0ba14b8"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sidecar-no-command.18f4723ad1a61332
    namespace: patched-sidecar-no-command-mnst7k
    uid: d0e19b22-6c77-4e95-8474-8ad463c1244b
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
  firstTimestamp: "2026-12-25T08:36:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-mnst7k
    resourceVersion: "38324"
    uid: d2f36eb7-fd01-4fc5-a615-041744957947
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: 'Error: failed to generate container "17ef3d80142297c1f39c1adf93ecdea1b5425685e994ce945ed72e08104cede9"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:36:01Z"
    name: sidecar-no-command.18f4723db9c58f3e
    namespace: patched-sidecar-no-command-mnst7k
    uid: fb9370f8-5765-4aa5-8914-8d578ccbad30
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
