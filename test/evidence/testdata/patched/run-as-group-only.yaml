apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    generation: 1
    name: run-as-group-only
    namespace: patched-run-as-group-only-ph6mgg
    uid: 474da358-f272-4858-b789-6972c7787611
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
        name: kube-api-access-pcv4n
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
    securityContext:
      runAsGroup: 1000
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
    - name: kube-api-access-pcv4n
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
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      message: the pod sets runAsGroup without runAsUser, which the node's runtime
        refuses
      observedGeneration: 1
      reason: InvalidSecurityContext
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
        name: kube-api-access-pcv4n
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:08Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ph6mgg
    resourceVersion: "14393"
    uid: 474da358-f272-4858-b789-6972c7787611
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: Successfully assigned patched-run-as-group-only-ph6mgg/run-as-group-only
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: run-as-group-only.18f470f03399f0db
    namespace: patched-run-as-group-only-ph6mgg
    uid: cc176b6a-473f-476d-9c30-c3ed5115ece3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ph6mgg
    resourceVersion: "14400"
    uid: 474da358-f272-4858-b789-6972c7787611
  kind: Event
  lastTimestamp: "2026-12-25T08:12:12Z"
  message: 'InvalidSecurityContext: the pod sets runAsGroup without runAsUser, which
    the node''s runtime refuses'
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    name: run-as-group-only.18f470f11f1b5635
    namespace: patched-run-as-group-only-ph6mgg
    uid: 3de05377-6a50-46d0-b5db-1619f75481e9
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
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ph6mgg
    resourceVersion: "14400"
    uid: 474da358-f272-4858-b789-6972c7787611
  kind: Event
  lastTimestamp: "2026-12-25T08:12:12Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "15d6bdd58046cb5c9f8f288e0264e0999e424ab1dc15164ba0141d8b1b28ece7":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:12:25Z"
    name: run-as-group-only.18f470f11f219a7a
    namespace: patched-run-as-group-only-ph6mgg
    uid: cb9199d1-d10e-4613-8e80-eac865a42d5a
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
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ph6mgg
    resourceVersion: "14400"
    uid: 474da358-f272-4858-b789-6972c7787611
  kind: Event
  lastTimestamp: "2026-12-25T08:12:26Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "5d21dbc4c17c6a719b6775f04ad37be3a846038760d83295092ce588685b5e46":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: run-as-group-only.18f470f49347aa1f
    namespace: patched-run-as-group-only-ph6mgg
    uid: f58f8ccc-c170-400b-a5b6-d87873fbbec8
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
  firstTimestamp: "2026-12-25T08:12:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ph6mgg
    resourceVersion: "14400"
    uid: 474da358-f272-4858-b789-6972c7787611
  kind: Event
  lastTimestamp: "2026-12-25T08:12:37Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "788957251573de04d00407bf2191a47dfe55b59b649bc95f67e719a14b6bd3e1":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:12:37Z"
    name: run-as-group-only.18f470f71c7215a6
    namespace: patched-run-as-group-only-ph6mgg
    uid: 68beca66-198b-49b6-9f4e-74e45b3d1933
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
  firstTimestamp: "2026-12-25T08:12:52Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ph6mgg
    resourceVersion: "14400"
    uid: 474da358-f272-4858-b789-6972c7787611
  kind: Event
  lastTimestamp: "2026-12-25T08:12:52Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "6b2c0d922a7cd75765474db2a4a22838abcde92ab6d172aac8e45d328b7e05b7":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:12:52Z"
    name: run-as-group-only.18f470fa674509f9
    namespace: patched-run-as-group-only-ph6mgg
    uid: f8bfd45e-78b8-43eb-8850-8b9c0f17de56
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
