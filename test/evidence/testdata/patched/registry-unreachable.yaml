apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    generation: 1
    name: registry-unreachable
    namespace: patched-registry-unreachable-xffl99
    uid: dd4ffd45-b27c-4a58-9d80-a5173acb33c6
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/down/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pj8hp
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
    - name: kube-api-access-pj8hp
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
      lastTransitionTime: "2026-12-25T08:35:32Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:26Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/down/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to pull and unpack image "registry.test/down/busybox:1.36":
            failed to resolve reference "registry.test/down/busybox:1.36": unexpected
            status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
            503 Service Unavailable'
          reason: ErrImagePull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pj8hp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.221
    podIPs:
    - ip: 10.244.2.221
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:27Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-xffl99
    resourceVersion: "37823"
    uid: dd4ffd45-b27c-4a58-9d80-a5173acb33c6
  kind: Event
  lastTimestamp: "2026-12-25T08:35:26Z"
  message: Successfully assigned patched-registry-unreachable-xffl99/registry-unreachable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    name: registry-unreachable.18f47235d3e32c87
    namespace: patched-registry-unreachable-xffl99
    uid: 4a1b5e12-01b7-4fa6-80a1-f83982c3faab
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-xffl99
    resourceVersion: "37826"
    uid: dd4ffd45-b27c-4a58-9d80-a5173acb33c6
  kind: Event
  lastTimestamp: "2026-12-25T08:35:47Z"
  message: Pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: registry-unreachable.18f472371959b489
    namespace: patched-registry-unreachable-xffl99
    uid: 4bd24aac-3a6c-41ee-898c-63a191adee2c
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-xffl99
    resourceVersion: "37826"
    uid: dd4ffd45-b27c-4a58-9d80-a5173acb33c6
  kind: Event
  lastTimestamp: "2026-12-25T08:35:47Z"
  message: 'Failed to pull image "registry.test/down/busybox:1.36": failed to pull
    and unpack image "registry.test/down/busybox:1.36": failed to resolve reference
    "registry.test/down/busybox:1.36": unexpected status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
    503 Service Unavailable'
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: registry-unreachable.18f472374271aabf
    namespace: patched-registry-unreachable-xffl99
    uid: 6985a470-ed4f-4b90-9a0a-542d688cfb53
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-xffl99
    resourceVersion: "37826"
    uid: dd4ffd45-b27c-4a58-9d80-a5173acb33c6
  kind: Event
  lastTimestamp: "2026-12-25T08:35:47Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: registry-unreachable.18f472374280a4de
    namespace: patched-registry-unreachable-xffl99
    uid: bea39524-cdb7-42cc-937c-85566027c55e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-xffl99
    resourceVersion: "37826"
    uid: dd4ffd45-b27c-4a58-9d80-a5173acb33c6
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: Back-off pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: registry-unreachable.18f472378c03f72d
    namespace: patched-registry-unreachable-xffl99
    uid: da4ad8f3-6272-4ca7-9f4d-24024fa0c838
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-xffl99
    resourceVersion: "37826"
    uid: dd4ffd45-b27c-4a58-9d80-a5173acb33c6
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: registry-unreachable.18f472378c056b9b
    namespace: patched-registry-unreachable-xffl99
    uid: fc1dc72f-d13f-47e9-ac4a-3d0181a9b2e6
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
