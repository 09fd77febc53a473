apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    generation: 1
    name: init-exits
    namespace: patched-init-exits-9vhg7g
    uid: 67db378c-ff79-4ac4-a40e-c8a17153d627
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
        name: kube-api-access-bfxw7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "false"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bfxw7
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
    - name: kube-api-access-bfxw7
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
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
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
        name: kube-api-access-bfxw7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    initContainerStatuses:
    - containerID: containerd://e67be713dc99248e39087968a3b5166f22dd7d86c791b498fcd218809ac95218
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://5dc7811446f8fed0a2a54cf8f7a9c6890cc2dcfd895e1a71a831b6fd7eba25ee
          exitCode: 1
          finishedAt: "2026-12-26T10:31:28Z"
          reason: Error
          startedAt: "2026-12-26T10:31:28Z"
      name: prepare
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://e67be713dc99248e39087968a3b5166f22dd7d86c791b498fcd218809ac95218
          exitCode: 1
          finishedAt: "2026-12-26T10:31:41Z"
          reason: Error
          startedAt: "2026-12-26T10:31:41Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bfxw7
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.32
    podIPs:
    - ip: 10.244.1.32
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-9vhg7g
    resourceVersion: "2685"
    uid: 67db378c-ff79-4ac4-a40e-c8a17153d627
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: Successfully assigned patched-init-exits-9vhg7g/init-exits to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: init-exits.18f4c71e4763f715
    namespace: patched-init-exits-9vhg7g
    uid: c2492db8-aaf2-4d2a-a085-538d15a1a00d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-9vhg7g
    resourceVersion: "2689"
    uid: 67db378c-ff79-4ac4-a40e-c8a17153d627
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: init-exits.18f4c71edd78471e
    namespace: patched-init-exits-9vhg7g
    uid: d6f20c59-e0d9-4dfd-9492-ba42db7c8727
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-9vhg7g
    resourceVersion: "2689"
    uid: 67db378c-ff79-4ac4-a40e-c8a17153d627
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: init-exits.18f4c71eebfd4349
    namespace: patched-init-exits-9vhg7g
    uid: de7c547c-efe2-4374-9201-d246dd6a5fce
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-9vhg7g
    resourceVersion: "2689"
    uid: 67db378c-ff79-4ac4-a40e-c8a17153d627
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: init-exits.18f4c71f0ae19c74
    namespace: patched-init-exits-9vhg7g
    uid: 02fe0190-9dbb-4ed3-a26b-02772f23b860
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-9vhg7g
    resourceVersion: "2689"
    uid: 67db378c-ff79-4ac4-a40e-c8a17153d627
  kind: Event
  lastTimestamp: "2026-12-26T10:31:42Z"
  message: Back-off restarting failed container prepare in pod init-exits_patched-init-exits-9vhg7g(67db378c-ff79-4ac4-a40e-c8a17153d627)
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: init-exits.18f4c71f69a12ee1
    namespace: patched-init-exits-9vhg7g
    uid: 9b3e9d3b-125c-4f92-ae57-61f5d79db943
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
