apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    generation: 1
    name: sibling-healthy
    namespace: patched-sibling-healthy-7h2mdh
    uid: ba29caf1-5c32-4f97-b818-cbd21fb445db
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j7q8v
        readOnly: true
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: mail
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j7q8v
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-j7q8v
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
      lastTransitionTime: "2026-12-25T08:35:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
      message: container "main" needs Secret "mail", which does not exist
      observedGeneration: 1
      reason: SecretNotFound
      status: "True"
      type: FailedToStartup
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
          message: secret "mail" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j7q8v
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://0eaa5440f1d152925f49bf56b34b3179903cad2fcc8e04bfcedda26d8feb179e
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: web
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:35:45Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j7q8v
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.239
    podIPs:
    - ip: 10.244.2.239
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-7h2mdh
    resourceVersion: "38253"
    uid: ba29caf1-5c32-4f97-b818-cbd21fb445db
  kind: Event
  lastTimestamp: "2026-12-25T08:35:41Z"
  message: Successfully assigned patched-sibling-healthy-7h2mdh/sibling-healthy to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: sibling-healthy.18f47239590ea471
    namespace: patched-sibling-healthy-7h2mdh
    uid: d65d5924-dd50-4d62-b6dd-8e4425a581b4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-7h2mdh
    resourceVersion: "38258"
    uid: ba29caf1-5c32-4f97-b818-cbd21fb445db
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: 'SecretNotFound: container "main" needs Secret "mail", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:45Z"
    name: sibling-healthy.18f4723a2ae38f74
    namespace: patched-sibling-healthy-7h2mdh
    uid: 8927c94e-efe6-4937-adc8-113bf8141488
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
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-7h2mdh
    resourceVersion: "38258"
    uid: ba29caf1-5c32-4f97-b818-cbd21fb445db
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:47Z"
    name: sibling-healthy.18f47239a47f407e
    namespace: patched-sibling-healthy-7h2mdh
    uid: a73de5de-dd6a-4562-aae2-9c27ddfb4350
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
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-7h2mdh
    resourceVersion: "38258"
    uid: ba29caf1-5c32-4f97-b818-cbd21fb445db
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:47Z"
    name: sibling-healthy.18f47239be56d4c4
    namespace: patched-sibling-healthy-7h2mdh
    uid: 2109f48f-6503-44ab-91c6-48276300a07d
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
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-7h2mdh
    resourceVersion: "38258"
    uid: ba29caf1-5c32-4f97-b818-cbd21fb445db
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sibling-healthy.18f4723a291d965f
    namespace: patched-sibling-healthy-7h2mdh
    uid: 68741650-e645-4ff7-9fb3-e08f1d7d2b6a
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-7h2mdh
    resourceVersion: "38258"
    uid: ba29caf1-5c32-4f97-b818-cbd21fb445db
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sibling-healthy.18f4723a2a48d965
    namespace: patched-sibling-healthy-7h2mdh
    uid: fe485ce6-6152-45fd-b507-4138456c746e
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
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-7h2mdh
    resourceVersion: "38258"
    uid: ba29caf1-5c32-4f97-b818-cbd21fb445db
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: 'Error: secret "mail" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sibling-healthy.18f4723a2ae5361d
    namespace: patched-sibling-healthy-7h2mdh
    uid: a7db1e86-16c7-4ec0-bf0d-26be3ad55056
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
