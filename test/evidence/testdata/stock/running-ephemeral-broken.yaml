apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    generation: 2
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-m9hk86
    uid: 0f0626e2-e972-47a8-ac35-f3ecfdce73ec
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
        name: kube-api-access-mdpsw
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
    - name: kube-api-access-mdpsw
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
      lastTransitionTime: "2026-12-25T09:33:41Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      observedGeneration: 2
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      observedGeneration: 2
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://087bcf86d6b35403c0561bc622e4093ad240a7a1911424f6bfc60acbceef4dec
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
          startedAt: "2026-12-25T09:33:41Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mdpsw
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
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.89
    podIPs:
    - ip: 10.244.0.89
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:33:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-m9hk86
    resourceVersion: "4352"
    uid: 0f0626e2-e972-47a8-ac35-f3ecfdce73ec
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: Successfully assigned stock-running-ephemeral-broken-m9hk86/running-ephemeral-broken
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: running-ephemeral-broken.18f475630b643fde
    namespace: stock-running-ephemeral-broken-m9hk86
    uid: 29c7b5c0-3e80-49ab-88b5-a8cc934728e5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-m9hk86
    resourceVersion: "4356"
    uid: 0f0626e2-e972-47a8-ac35-f3ecfdce73ec
  kind: Event
  lastTimestamp: "2026-12-25T09:33:41Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: running-ephemeral-broken.18f475637163289e
    namespace: stock-running-ephemeral-broken-m9hk86
    uid: 241c5606-d239-45ee-8ad8-0313778e804f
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
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-m9hk86
    resourceVersion: "4356"
    uid: 0f0626e2-e972-47a8-ac35-f3ecfdce73ec
  kind: Event
  lastTimestamp: "2026-12-25T09:33:41Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: running-ephemeral-broken.18f47563760d8623
    namespace: stock-running-ephemeral-broken-m9hk86
    uid: 9801040a-6b57-4c3d-be72-9e2c9acd7695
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
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-m9hk86
    resourceVersion: "4356"
    uid: 0f0626e2-e972-47a8-ac35-f3ecfdce73ec
  kind: Event
  lastTimestamp: "2026-12-25T09:33:41Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: running-ephemeral-broken.18f4756399cf3f7a
    namespace: stock-running-ephemeral-broken-m9hk86
    uid: 7e298697-ef31-4966-8c8a-61e8ba379279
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
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-m9hk86
    resourceVersion: "4356"
    uid: 0f0626e2-e972-47a8-ac35-f3ecfdce73ec
  kind: Event
  lastTimestamp: "2026-12-25T09:34:09Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: running-ephemeral-broken.18f47563fc76dc18
    namespace: stock-running-ephemeral-broken-m9hk86
    uid: 5a34f5f5-20f3-4e31-85a3-48836b2e0a4f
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
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-m9hk86
    resourceVersion: "4356"
    uid: 0f0626e2-e972-47a8-ac35-f3ecfdce73ec
  kind: Event
  lastTimestamp: "2026-12-25T09:34:09Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: running-ephemeral-broken.18f47563fc7724c7
    namespace: stock-running-ephemeral-broken-m9hk86
    uid: 6b63c18a-4c4a-44ee-a2a1-2863ebd0a0a3
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
