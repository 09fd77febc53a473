apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:03Z"
    generation: 1
    name: image-behind-init
    namespace: stock-image-behind-init-956v9c
    uid: 121d9520-d41b-4d28-9d90-ee3d953c5ea8
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-srjqj
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-srjqj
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
    - name: kube-api-access-srjqj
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
      lastTransitionTime: "2026-12-25T08:34:11Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:04Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:04Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:04Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:03Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: BUSYBOX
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
        name: kube-api-access-srjqj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    initContainerStatuses:
    - containerID: containerd://5b705d7a0e7f9d176175b0a4cfee7781854b9503b5b5e41d66082bbb9e357f23
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: prepare
      ready: false
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:34:14Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-srjqj
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.162
    podIPs:
    - ip: 10.244.0.162
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:04Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-956v9c
    resourceVersion: "35768"
    uid: 121d9520-d41b-4d28-9d90-ee3d953c5ea8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:03Z"
  message: Successfully assigned stock-image-behind-init-956v9c/image-behind-init
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:04Z"
    name: image-behind-init.18f472228e67581d
    namespace: stock-image-behind-init-956v9c
    uid: 05e1e621-0465-49a8-a507-7883444882ca
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-956v9c
    resourceVersion: "35772"
    uid: 121d9520-d41b-4d28-9d90-ee3d953c5ea8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:11Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:12Z"
    name: image-behind-init.18f4722459d5e16d
    namespace: stock-image-behind-init-956v9c
    uid: 096fea85-9180-4723-9512-d408a09478e3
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
  firstTimestamp: "2026-12-25T08:34:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-956v9c
    resourceVersion: "35772"
    uid: 121d9520-d41b-4d28-9d90-ee3d953c5ea8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:11Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:12Z"
    name: image-behind-init.18f4722461b7af33
    namespace: stock-image-behind-init-956v9c
    uid: 41e7fc2e-658a-4a54-99e2-1ad4df901626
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
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-956v9c
    resourceVersion: "35772"
    uid: 121d9520-d41b-4d28-9d90-ee3d953c5ea8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:14Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-behind-init.18f47224eb79fa5b
    namespace: stock-image-behind-init-956v9c
    uid: 6c78482d-2fcc-495b-b33e-2336e09b4eac
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
