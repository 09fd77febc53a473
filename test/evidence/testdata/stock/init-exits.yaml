apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:38Z"
    generation: 1
    name: init-exits
    namespace: stock-init-exits-hkrq9n
    uid: b0fad3c5-138e-414a-a976-e7d79ee6cfdd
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
        name: kube-api-access-zjrtl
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
        name: kube-api-access-zjrtl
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
    - name: kube-api-access-zjrtl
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
      lastTransitionTime: "2026-12-26T10:30:40Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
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
        name: kube-api-access-zjrtl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    initContainerStatuses:
    - containerID: containerd://f99baa86a9de2143d0f8a36790aef11a02d63cd72412db483265d5720a950a0c
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://dd1aa9aab683b3301f2daeea51ad094ba402a0675ba23ae94937bcf84edcafc5
          exitCode: 1
          finishedAt: "2026-12-26T10:30:43Z"
          reason: Error
          startedAt: "2026-12-26T10:30:43Z"
      name: prepare
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://f99baa86a9de2143d0f8a36790aef11a02d63cd72412db483265d5720a950a0c
          exitCode: 1
          finishedAt: "2026-12-26T10:30:54Z"
          reason: Error
          startedAt: "2026-12-26T10:30:54Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zjrtl
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.43
    podIPs:
    - ip: 10.244.0.43
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-hkrq9n
    resourceVersion: "1112"
    uid: b0fad3c5-138e-414a-a976-e7d79ee6cfdd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:38Z"
  message: Successfully assigned stock-init-exits-hkrq9n/init-exits to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:38Z"
    name: init-exits.18f4c713ac921c60
    namespace: stock-init-exits-hkrq9n
    uid: 14291654-e60f-4b3c-9493-8b04eb22d51f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-hkrq9n
    resourceVersion: "1114"
    uid: b0fad3c5-138e-414a-a976-e7d79ee6cfdd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:54Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: init-exits.18f4c714286a7969
    namespace: stock-init-exits-hkrq9n
    uid: db3080b3-2a60-4274-82b8-95aed56e0f72
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-hkrq9n
    resourceVersion: "1114"
    uid: b0fad3c5-138e-414a-a976-e7d79ee6cfdd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:54Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: init-exits.18f4c7142c989efa
    namespace: stock-init-exits-hkrq9n
    uid: a67f57ec-5318-4da2-91c0-bf6c8deab788
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-hkrq9n
    resourceVersion: "1114"
    uid: b0fad3c5-138e-414a-a976-e7d79ee6cfdd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:54Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    name: init-exits.18f4c71440c6bb8a
    namespace: stock-init-exits-hkrq9n
    uid: b27ef9bd-9e9d-4f17-85f7-1e5574ec18df
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-hkrq9n
    resourceVersion: "1114"
    uid: b0fad3c5-138e-414a-a976-e7d79ee6cfdd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:54Z"
  message: Back-off restarting failed container prepare in pod init-exits_stock-init-exits-hkrq9n(b0fad3c5-138e-414a-a976-e7d79ee6cfdd)
  metadata:
    creationTimestamp: "2026-12-26T10:30:44Z"
    name: init-exits.18f4c715039c1371
    namespace: stock-init-exits-hkrq9n
    uid: 1f516398-e3a5-4300-a1fa-082011f27a66
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
