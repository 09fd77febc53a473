apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    generation: 1
    name: secret-behind-init
    namespace: stock-secret-behind-init-tswv8k
    uid: fc9d5536-3b3f-43ed-85ee-d839fbcbe6ae
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: generated
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9xdw7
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
        name: kube-api-access-9xdw7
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
    - name: kube-api-access-9xdw7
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
      lastTransitionTime: "2026-12-25T08:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:19Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:19Z"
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
        name: kube-api-access-9xdw7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    initContainerStatuses:
    - containerID: containerd://23a8f6ba2af836f3114d2e90142934e275b7415a4e34390c97f0d8c4ecc4c288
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
          startedAt: "2026-12-25T08:34:23Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9xdw7
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.198
    podIPs:
    - ip: 10.244.0.198
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:19Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-behind-init
    namespace: stock-secret-behind-init-tswv8k
    resourceVersion: "36379"
    uid: fc9d5536-3b3f-43ed-85ee-d839fbcbe6ae
  kind: Event
  lastTimestamp: "2026-12-25T08:34:19Z"
  message: Successfully assigned stock-secret-behind-init-tswv8k/secret-behind-init
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: secret-behind-init.18f472261f5082b5
    namespace: stock-secret-behind-init-tswv8k
    uid: a0064862-f685-4066-8fbb-80f870d39777
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: stock-secret-behind-init-tswv8k
    resourceVersion: "36381"
    uid: fc9d5536-3b3f-43ed-85ee-d839fbcbe6ae
  kind: Event
  lastTimestamp: "2026-12-25T08:34:22Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: secret-behind-init.18f47226c2646e70
    namespace: stock-secret-behind-init-tswv8k
    uid: 6091516a-4937-416c-aeba-1b07aa6b1c54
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
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: stock-secret-behind-init-tswv8k
    resourceVersion: "36381"
    uid: fc9d5536-3b3f-43ed-85ee-d839fbcbe6ae
  kind: Event
  lastTimestamp: "2026-12-25T08:34:22Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: secret-behind-init.18f47226ccd621c3
    namespace: stock-secret-behind-init-tswv8k
    uid: 23620d98-2a4d-466f-8230-c64b445a989d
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
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: stock-secret-behind-init-tswv8k
    resourceVersion: "36381"
    uid: fc9d5536-3b3f-43ed-85ee-d839fbcbe6ae
  kind: Event
  lastTimestamp: "2026-12-25T08:34:23Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    name: secret-behind-init.18f4722707f13cdc
    namespace: stock-secret-behind-init-tswv8k
    uid: fa85017a-1de0-4040-a3cc-7b67d29da2bc
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
