apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:44Z"
    generation: 1
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-lgrg7n
    uid: e8016570-3a79-4ffc-b371-3a9d81da01ef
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
        name: kube-api-access-w46rr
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
        name: kube-api-access-w46rr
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
    - name: kube-api-access-w46rr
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
      lastTransitionTime: "2026-12-25T08:10:55Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:46Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:46Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:46Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:45Z"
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
        name: kube-api-access-w46rr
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
          message: 'failed to generate container "9d0b7e644ab37cd00487932002f6ddb7812d9764dd3711c7aab1fd94c5fb0ff4"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-w46rr
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.163
    podIPs:
    - ip: 10.244.0.163
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:46Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-lgrg7n
    resourceVersion: "12774"
    uid: e8016570-3a79-4ffc-b371-3a9d81da01ef
  kind: Event
  lastTimestamp: "2026-12-25T08:10:45Z"
  message: Successfully assigned stock-sidecar-no-command-lgrg7n/sidecar-no-command
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:46Z"
    name: sidecar-no-command.18f470dcfab6fed3
    namespace: stock-sidecar-no-command-lgrg7n
    uid: f8d794ed-e5d5-4d5e-b9c4-f08e29c6be9d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-lgrg7n
    resourceVersion: "12777"
    uid: e8016570-3a79-4ffc-b371-3a9d81da01ef
  kind: Event
  lastTimestamp: "2026-12-25T08:11:23Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: sidecar-no-command.18f470df4e154f37
    namespace: stock-sidecar-no-command-lgrg7n
    uid: e6248692-ff33-4630-9159-0bc75d25f030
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-lgrg7n
    resourceVersion: "12777"
    uid: e8016570-3a79-4ffc-b371-3a9d81da01ef
  kind: Event
  lastTimestamp: "2026-12-25T08:10:55Z"
  message: 'Error: failed to generate container "387f99a85125ba0a4590712e671765f9970a37ebe7e783dc4dabb2f6b7ec27a5"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: sidecar-no-command.18f470df5746ab20
    namespace: stock-sidecar-no-command-lgrg7n
    uid: 836633d1-813a-4d64-bb0e-076477459278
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
  firstTimestamp: "2026-12-25T08:10:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-lgrg7n
    resourceVersion: "12777"
    uid: e8016570-3a79-4ffc-b371-3a9d81da01ef
  kind: Event
  lastTimestamp: "2026-12-25T08:10:57Z"
  message: 'Error: failed to generate container "cb86d73aedf3ca0fbb938ff6bf457d013917ec91aa2e7176676391d1ffaade85"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:10:57Z"
    name: sidecar-no-command.18f470dfa98c2e08
    namespace: stock-sidecar-no-command-lgrg7n
    uid: 8d063c24-5f0a-4d89-93ee-ca8cf560dd8d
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
  firstTimestamp: "2026-12-25T08:11:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-lgrg7n
    resourceVersion: "12777"
    uid: e8016570-3a79-4ffc-b371-3a9d81da01ef
  kind: Event
  lastTimestamp: "2026-12-25T08:11:08Z"
  message: 'Error: failed to generate container "9d0b7e644ab37cd00487932002f6ddb7812d9764dd3711c7aab1fd94c5fb0ff4"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:11:08Z"
    name: sidecar-no-command.18f470e2437b4000
    namespace: stock-sidecar-no-command-lgrg7n
    uid: 02ef7da5-77b8-4577-b080-722460467788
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
  firstTimestamp: "2026-12-25T08:11:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-lgrg7n
    resourceVersion: "12777"
    uid: e8016570-3a79-4ffc-b371-3a9d81da01ef
  kind: Event
  lastTimestamp: "2026-12-25T08:11:23Z"
  message: 'Error: failed to generate container "f82040005e20245bfe50749a622ccceae3a682a93fab9d52f0a10978730031c2"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:11:23Z"
    name: sidecar-no-command.18f470e5c31200b1
    namespace: stock-sidecar-no-command-lgrg7n
    uid: b66e670a-82af-4d85-8466-3efc9ef0a278
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
