apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:25Z"
    generation: 1
    name: init-exits
    namespace: patched-init-exits-p9dqkr
    uid: 4ab437d0-e1b5-433d-9619-f0f9936a6cc2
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
        name: kube-api-access-ws5ws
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
        name: kube-api-access-ws5ws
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
    - name: kube-api-access-ws5ws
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
      lastTransitionTime: "2026-12-25T09:34:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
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
        name: kube-api-access-ws5ws
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    initContainerStatuses:
    - containerID: containerd://90de7882da60ed6434787ce2f2e78a39de4270cd27734106ff1c367b6d32703f
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://e5584701bd66ed4486e12b6d914a72c0115ad9dabc5a691edbfc77c54b45b1bf
          exitCode: 1
          finishedAt: "2026-12-25T09:34:42Z"
          reason: Error
          startedAt: "2026-12-25T09:34:42Z"
      name: prepare
      ready: false
      resources: {}
      restartCount: 3
      started: true
      state:
        running:
          startedAt: "2026-12-25T09:35:09Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ws5ws
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.76
    podIPs:
    - ip: 10.244.1.76
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:26Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-p9dqkr
    resourceVersion: "5659"
    uid: 4ab437d0-e1b5-433d-9619-f0f9936a6cc2
  kind: Event
  lastTimestamp: "2026-12-25T09:34:26Z"
  message: Successfully assigned patched-init-exits-p9dqkr/init-exits to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: init-exits.18f4756de25c2721
    namespace: patched-init-exits-p9dqkr
    uid: dc0739f3-b122-41b5-becc-64a8e256b191
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-p9dqkr
    resourceVersion: "5660"
    uid: 4ab437d0-e1b5-433d-9619-f0f9936a6cc2
  kind: Event
  lastTimestamp: "2026-12-25T09:35:09Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: init-exits.18f4756e2e50996e
    namespace: patched-init-exits-p9dqkr
    uid: d250ef5d-d57b-456a-a8cf-b6a84b2c075d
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
  firstTimestamp: "2026-12-25T09:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-p9dqkr
    resourceVersion: "5660"
    uid: 4ab437d0-e1b5-433d-9619-f0f9936a6cc2
  kind: Event
  lastTimestamp: "2026-12-25T09:35:09Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: init-exits.18f4756e2f6e3276
    namespace: patched-init-exits-p9dqkr
    uid: 29cd3f3d-bf75-4c11-948a-11f681558cbd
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
  firstTimestamp: "2026-12-25T09:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-p9dqkr
    resourceVersion: "5660"
    uid: 4ab437d0-e1b5-433d-9619-f0f9936a6cc2
  kind: Event
  lastTimestamp: "2026-12-25T09:35:10Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: init-exits.18f4756e457bdb6f
    namespace: patched-init-exits-p9dqkr
    uid: 52751e15-2ad2-44a7-9d98-36de3ad8bd10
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
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-p9dqkr
    resourceVersion: "5660"
    uid: 4ab437d0-e1b5-433d-9619-f0f9936a6cc2
  kind: Event
  lastTimestamp: "2026-12-25T09:34:43Z"
  message: Back-off restarting failed container prepare in pod init-exits_patched-init-exits-p9dqkr(4ab437d0-e1b5-433d-9619-f0f9936a6cc2)
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: init-exits.18f4756e9d1d81d8
    namespace: patched-init-exits-p9dqkr
    uid: 9085ff33-b831-4c70-af29-0305b80f2735
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
