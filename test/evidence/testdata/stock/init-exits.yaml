apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    generation: 1
    name: init-exits
    namespace: stock-init-exits-m9d28l
    uid: 2920ae3b-f645-492f-8fc1-2ce4f7c2c67d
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
        name: kube-api-access-vt7f5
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
        name: kube-api-access-vt7f5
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
    - name: kube-api-access-vt7f5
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
      lastTransitionTime: "2026-12-25T08:10:50Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:37Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:37Z"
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
        name: kube-api-access-vt7f5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    initContainerStatuses:
    - containerID: containerd://7700424bfd73ca8fa65ba200e2c85ed68d3b6a98b4fc78c4c6bf4f1de7aedb95
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://5eace4abf4036c60f033c5fd939265e1d7db80f6b86c310299b50b13a784ba6c
          exitCode: 1
          finishedAt: "2026-12-25T08:11:12Z"
          reason: Error
          startedAt: "2026-12-25T08:11:12Z"
      name: prepare
      ready: false
      resources: {}
      restartCount: 3
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:11:37Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vt7f5
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.141
    podIPs:
    - ip: 10.244.0.141
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-m9d28l
    resourceVersion: "12499"
    uid: 2920ae3b-f645-492f-8fc1-2ce4f7c2c67d
  kind: Event
  lastTimestamp: "2026-12-25T08:10:37Z"
  message: Successfully assigned stock-init-exits-m9d28l/init-exits to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:37Z"
    name: init-exits.18f470db0bdc3896
    namespace: stock-init-exits-m9d28l
    uid: 9f072c8c-40fa-4131-84d9-6aec69b9fa6d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-m9d28l
    resourceVersion: "12505"
    uid: 2920ae3b-f645-492f-8fc1-2ce4f7c2c67d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:36Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:52Z"
    name: init-exits.18f470de1f9282b7
    namespace: stock-init-exits-m9d28l
    uid: c4d64570-a6e3-420d-bbdc-b1287dbb84eb
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-m9d28l
    resourceVersion: "12505"
    uid: 2920ae3b-f645-492f-8fc1-2ce4f7c2c67d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:36Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:52Z"
    name: init-exits.18f470de20ebf1f0
    namespace: stock-init-exits-m9d28l
    uid: 7d061a83-8a19-4683-833c-38d28b27af5c
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-m9d28l
    resourceVersion: "12505"
    uid: 2920ae3b-f645-492f-8fc1-2ce4f7c2c67d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:37Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:57Z"
    name: init-exits.18f470df83a114df
    namespace: stock-init-exits-m9d28l
    uid: 090c77d5-3f5c-44c0-a8b1-178b277d28d3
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
  firstTimestamp: "2026-12-25T08:11:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-m9d28l
    resourceVersion: "12505"
    uid: 2920ae3b-f645-492f-8fc1-2ce4f7c2c67d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:13Z"
  message: Back-off restarting failed container prepare in pod init-exits_stock-init-exits-m9d28l(2920ae3b-f645-492f-8fc1-2ce4f7c2c67d)
  metadata:
    creationTimestamp: "2026-12-25T08:11:00Z"
    name: init-exits.18f470e05cfaec92
    namespace: stock-init-exits-m9d28l
    uid: f3168f22-1fd4-49e2-8d3f-5101289b545d
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
