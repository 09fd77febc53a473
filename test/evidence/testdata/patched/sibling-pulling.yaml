apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    generation: 1
    name: sibling-pulling
    namespace: patched-sibling-pulling-zv28r6
    uid: 7591787a-01d6-421d-822a-61a636e9499b
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: search
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7tg9g
        readOnly: true
    - command:
      - sleep
      - "3600"
      image: registry.test/slow/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7tg9g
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
    - name: kube-api-access-7tg9g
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
      lastTransitionTime: "2026-12-25T08:35:42Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with unready status: [main web]'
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
      lastTransitionTime: "2026-12-25T08:35:43Z"
      message: container "main" needs Secret "search", which does not exist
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7tg9g
        readOnly: true
        recursiveReadOnly: Disabled
    - image: registry.test/slow/busybox:1.36
      imageID: ""
      lastState: {}
      name: web
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7tg9g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zv28r6
    resourceVersion: "38263"
    uid: 7591787a-01d6-421d-822a-61a636e9499b
  kind: Event
  lastTimestamp: "2026-12-25T08:35:41Z"
  message: Successfully assigned patched-sibling-pulling-zv28r6/sibling-pulling to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: sibling-pulling.18f4723961231f6c
    namespace: patched-sibling-pulling-zv28r6
    uid: e054a31a-f985-4978-8486-598862073bd5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zv28r6
    resourceVersion: "38266"
    uid: 7591787a-01d6-421d-822a-61a636e9499b
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: 'SecretNotFound: container "main" needs Secret "search", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: sibling-pulling.18f47239d6521244
    namespace: patched-sibling-pulling-zv28r6
    uid: 8d6e0011-502d-443e-9448-82d8c1a1a8dd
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
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zv28r6
    resourceVersion: "38266"
    uid: 7591787a-01d6-421d-822a-61a636e9499b
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sibling-pulling.18f47239d22c8b60
    namespace: patched-sibling-pulling-zv28r6
    uid: 2a06300e-3eb7-441f-97be-89a8437c2186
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
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zv28r6
    resourceVersion: "38266"
    uid: 7591787a-01d6-421d-822a-61a636e9499b
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: 'Error: secret "search" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sibling-pulling.18f47239d6531983
    namespace: patched-sibling-pulling-zv28r6
    uid: 831aa660-4b57-42da-9843-9d315ad3007a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zv28r6
    resourceVersion: "38266"
    uid: 7591787a-01d6-421d-822a-61a636e9499b
  kind: Event
  lastTimestamp: "2026-12-25T08:35:44Z"
  message: Pulling image "registry.test/slow/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sibling-pulling.18f47239dc77b6b3
    namespace: patched-sibling-pulling-zv28r6
    uid: 97e3be4c-fc83-4e8b-92fc-979b14406c16
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
