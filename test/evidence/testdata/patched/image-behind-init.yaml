apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:08Z"
    generation: 1
    name: image-behind-init
    namespace: patched-image-behind-init-vbvd55
    uid: 4b934447-9a88-4047-b229-fb8ecd481cc8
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
        name: kube-api-access-k88z8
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
        name: kube-api-access-k88z8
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
    - name: kube-api-access-k88z8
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
      lastTransitionTime: "2026-12-25T08:35:12Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: container "main" has image "BUSYBOX", which is not a valid image name
      observedGeneration: 1
      reason: InvalidImageName
      status: "True"
      type: FailedToStartup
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
        name: kube-api-access-k88z8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - containerID: containerd://de2b36da3e460a6d96ff5845a6668caa42637c2654e4d5ffc1a43226f60fb901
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
          startedAt: "2026-12-25T08:35:12Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k88z8
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.199
    podIPs:
    - ip: 10.244.2.199
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-vbvd55
    resourceVersion: "37393"
    uid: 4b934447-9a88-4047-b229-fb8ecd481cc8
  kind: Event
  lastTimestamp: "2026-12-25T08:35:09Z"
  message: 'InvalidImageName: container "main" has image "BUSYBOX", which is not a
    valid image name'
  metadata:
    creationTimestamp: "2026-12-25T08:35:09Z"
    name: image-behind-init.18f47231e0bc7ab6
    namespace: patched-image-behind-init-vbvd55
    uid: 823d8654-2793-44ff-be07-7849e20c7117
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
  firstTimestamp: "2026-12-25T08:35:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-vbvd55
    resourceVersion: "37386"
    uid: 4b934447-9a88-4047-b229-fb8ecd481cc8
  kind: Event
  lastTimestamp: "2026-12-25T08:35:09Z"
  message: Successfully assigned patched-image-behind-init-vbvd55/image-behind-init
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    name: image-behind-init.18f47231e063bc52
    namespace: patched-image-behind-init-vbvd55
    uid: 02ab89c9-9ff3-4bae-bd62-355059a1f99a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-vbvd55
    resourceVersion: "37393"
    uid: 4b934447-9a88-4047-b229-fb8ecd481cc8
  kind: Event
  lastTimestamp: "2026-12-25T08:35:12Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    name: image-behind-init.18f4723265b75e1d
    namespace: patched-image-behind-init-vbvd55
    uid: 3f555725-18ac-4fc4-8568-b5bf74c988de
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
  firstTimestamp: "2026-12-25T08:35:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-vbvd55
    resourceVersion: "37393"
    uid: 4b934447-9a88-4047-b229-fb8ecd481cc8
  kind: Event
  lastTimestamp: "2026-12-25T08:35:12Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: image-behind-init.18f472326baa477c
    namespace: patched-image-behind-init-vbvd55
    uid: 29309937-fa9c-43f4-a768-32d2cfaae670
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-vbvd55
    resourceVersion: "37393"
    uid: 4b934447-9a88-4047-b229-fb8ecd481cc8
  kind: Event
  lastTimestamp: "2026-12-25T08:35:12Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: image-behind-init.18f472329055db45
    namespace: patched-image-behind-init-vbvd55
    uid: 8b69b9f8-74bf-4704-9227-c0fc700faf39
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
