apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:42Z"
    generation: 2
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vllph8
    uid: ca369ff8-bc72-448d-9eb3-83c10129c83a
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
        name: kube-api-access-786vz
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    ephemeralContainers:
    - image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: debug
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    - name: kube-api-access-786vz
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
      lastTransitionTime: "2026-12-25T08:10:56Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:42Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:59Z"
      observedGeneration: 2
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:59Z"
      observedGeneration: 2
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:42Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://958a237ee11236d1eb20e48a3129e6d97f5a3238c41081df903e6f1293781b93
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:10:58Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-786vz
        readOnly: true
        recursiveReadOnly: Disabled
    ephemeralContainerStatuses:
    - image: BUSYBOX
      imageID: ""
      lastState: {}
      name: debug
      ready: false
      restartCount: 0
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.153
    podIPs:
    - ip: 10.244.0.153
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:10:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vllph8
    resourceVersion: "12672"
    uid: ca369ff8-bc72-448d-9eb3-83c10129c83a
  kind: Event
  lastTimestamp: "2026-12-25T08:10:42Z"
  message: Successfully assigned stock-running-ephemeral-broken-vllph8/running-ephemeral-broken
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:43Z"
    name: running-ephemeral-broken.18f470dc3ec1892e
    namespace: stock-running-ephemeral-broken-vllph8
    uid: b2f2d05b-fb6a-4fb5-bfd2-6aa5bbd4764a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vllph8
    resourceVersion: "12683"
    uid: ca369ff8-bc72-448d-9eb3-83c10129c83a
  kind: Event
  lastTimestamp: "2026-12-25T08:10:56Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:57Z"
    name: running-ephemeral-broken.18f470df86f7a354
    namespace: stock-running-ephemeral-broken-vllph8
    uid: 877a82db-06f6-4c50-a6e5-2c4a90694cf0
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
  firstTimestamp: "2026-12-25T08:10:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vllph8
    resourceVersion: "12683"
    uid: ca369ff8-bc72-448d-9eb3-83c10129c83a
  kind: Event
  lastTimestamp: "2026-12-25T08:10:56Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:57Z"
    name: running-ephemeral-broken.18f470df89362a9d
    namespace: stock-running-ephemeral-broken-vllph8
    uid: 24912c55-35d3-4956-a854-d53b3d705b43
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vllph8
    resourceVersion: "12683"
    uid: ca369ff8-bc72-448d-9eb3-83c10129c83a
  kind: Event
  lastTimestamp: "2026-12-25T08:10:58Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: running-ephemeral-broken.18f470e0129ab9ba
    namespace: stock-running-ephemeral-broken-vllph8
    uid: 5dc63b47-4436-4681-9c4b-ae12507d06ca
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vllph8
    resourceVersion: "12683"
    uid: ca369ff8-bc72-448d-9eb3-83c10129c83a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:29Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:11:01Z"
    name: running-ephemeral-broken.18f470e09b4e5c9f
    namespace: stock-running-ephemeral-broken-vllph8
    uid: dee9cca7-39ec-4bc3-b3b4-186f1ca39537
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vllph8
    resourceVersion: "12683"
    uid: ca369ff8-bc72-448d-9eb3-83c10129c83a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:29Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:11:01Z"
    name: running-ephemeral-broken.18f470e09b4e9abf
    namespace: stock-running-ephemeral-broken-vllph8
    uid: e42762e9-98cd-4e11-881f-09d25616b615
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
