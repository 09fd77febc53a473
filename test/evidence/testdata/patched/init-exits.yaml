apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:19Z"
    generation: 1
    name: init-exits
    namespace: patched-init-exits-pt84jh
    uid: 147f6329-3a30-4174-adf5-5fde06d12b4a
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
        name: kube-api-access-k7kj8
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
        name: kube-api-access-k7kj8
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
    - name: kube-api-access-k7kj8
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
      lastTransitionTime: "2026-12-25T08:35:20Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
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
        name: kube-api-access-k7kj8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - containerID: containerd://40fd59b037bbe349e1905512faed987efc7806621d5ba98fe3c4d723b08b71ef
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://a17a44f4ba06efee42f2505207922737fc2f82dc1284a8df79cef4dd524678f6
          exitCode: 1
          finishedAt: "2026-12-25T08:35:40Z"
          reason: Error
          startedAt: "2026-12-25T08:35:40Z"
      name: prepare
      ready: false
      resources: {}
      restartCount: 3
      started: false
      state:
        terminated:
          containerID: containerd://40fd59b037bbe349e1905512faed987efc7806621d5ba98fe3c4d723b08b71ef
          exitCode: 1
          finishedAt: "2026-12-25T08:36:07Z"
          reason: Error
          startedAt: "2026-12-25T08:36:07Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k7kj8
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.211
    podIPs:
    - ip: 10.244.2.211
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:19Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-pt84jh
    resourceVersion: "37620"
    uid: 147f6329-3a30-4174-adf5-5fde06d12b4a
  kind: Event
  lastTimestamp: "2026-12-25T08:35:19Z"
  message: Successfully assigned patched-init-exits-pt84jh/init-exits to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:19Z"
    name: init-exits.18f47234120792b8
    namespace: patched-init-exits-pt84jh
    uid: efd5a9a5-c327-4e12-91c0-657ae09387d1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-pt84jh
    resourceVersion: "37623"
    uid: 147f6329-3a30-4174-adf5-5fde06d12b4a
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: init-exits.18f4723466971d39
    namespace: patched-init-exits-pt84jh
    uid: bb01081f-16de-4a3f-af1e-bcc323e897ef
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-pt84jh
    resourceVersion: "37623"
    uid: 147f6329-3a30-4174-adf5-5fde06d12b4a
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: init-exits.18f4723473ccf19d
    namespace: patched-init-exits-pt84jh
    uid: 44dceb72-229f-4b66-9126-ea8e952abe5e
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-pt84jh
    resourceVersion: "37623"
    uid: 147f6329-3a30-4174-adf5-5fde06d12b4a
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:28Z"
    name: init-exits.18f472349ea3da34
    namespace: patched-init-exits-pt84jh
    uid: bcb445da-2d3a-40e0-babd-f3b5a245143a
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-pt84jh
    resourceVersion: "37623"
    uid: 147f6329-3a30-4174-adf5-5fde06d12b4a
  kind: Event
  lastTimestamp: "2026-12-25T08:36:08Z"
  message: Back-off restarting failed container prepare in pod init-exits_patched-init-exits-pt84jh(147f6329-3a30-4174-adf5-5fde06d12b4a)
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: init-exits.18f47236ddb3d2d3
    namespace: patched-init-exits-pt84jh
    uid: 6549d7d7-107c-4978-a394-ab1a5fdf84aa
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
