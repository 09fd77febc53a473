apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    generation: 1
    name: image-behind-init
    namespace: patched-image-behind-init-4q96xt
    uid: 77532063-9292-462b-9811-dcc5e910e081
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
        name: kube-api-access-rb8nq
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
        name: kube-api-access-rb8nq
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
    - name: kube-api-access-rb8nq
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
      lastTransitionTime: "2026-12-25T09:34:23Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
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
        name: kube-api-access-rb8nq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    initContainerStatuses:
    - containerID: containerd://ac94c229789c5c77f2e7d94bd62bdd916cd910077f1ede423a10d095c47f66c0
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
          startedAt: "2026-12-25T09:34:24Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rb8nq
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.67
    podIPs:
    - ip: 10.244.1.67
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-4q96xt
    resourceVersion: "5494"
    uid: 77532063-9292-462b-9811-dcc5e910e081
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: 'InvalidImageName: container "main" has image "BUSYBOX", which is not a
    valid image name'
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: image-behind-init.18f4756c9c55e685
    namespace: patched-image-behind-init-4q96xt
    uid: 46fdcd4a-1252-4e2c-b7d6-3b96df4e4041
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
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-4q96xt
    resourceVersion: "5487"
    uid: 77532063-9292-462b-9811-dcc5e910e081
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Successfully assigned patched-image-behind-init-4q96xt/image-behind-init
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: image-behind-init.18f4756ca0027c40
    namespace: patched-image-behind-init-4q96xt
    uid: 610e1391-8f70-4771-b0e5-dc735f9fb399
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-4q96xt
    resourceVersion: "5494"
    uid: 77532063-9292-462b-9811-dcc5e910e081
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: image-behind-init.18f4756d692c6456
    namespace: patched-image-behind-init-4q96xt
    uid: b871a360-cdbe-4bd5-8b0f-c8097d3be689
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
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-4q96xt
    resourceVersion: "5494"
    uid: 77532063-9292-462b-9811-dcc5e910e081
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: image-behind-init.18f4756d74de77d1
    namespace: patched-image-behind-init-4q96xt
    uid: d6d8129d-7883-4f49-9bb5-ecf17a055e69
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
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-4q96xt
    resourceVersion: "5494"
    uid: 77532063-9292-462b-9811-dcc5e910e081
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    name: image-behind-init.18f4756d9240fa58
    namespace: patched-image-behind-init-4q96xt
    uid: 355c0703-e3de-476e-a83b-e0669402b54c
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
