apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    generation: 1
    name: sibling-pulling
    namespace: patched-sibling-pulling-jsxw79
    uid: c7db11d4-b90d-44df-b6a1-66e8b6ac3a53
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
        name: kube-api-access-kp4z8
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
        name: kube-api-access-kp4z8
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
    - name: kube-api-access-kp4z8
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
      lastTransitionTime: "2026-12-25T08:12:24Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:24Z"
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
        name: kube-api-access-kp4z8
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
        name: kube-api-access-kp4z8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-jsxw79
    resourceVersion: "14563"
    uid: c7db11d4-b90d-44df-b6a1-66e8b6ac3a53
  kind: Event
  lastTimestamp: "2026-12-25T08:12:13Z"
  message: Successfully assigned patched-sibling-pulling-jsxw79/sibling-pulling to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: sibling-pulling.18f470f152b34c70
    namespace: patched-sibling-pulling-jsxw79
    uid: 1d091920-347b-49ba-8e69-3d3f405d0233
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-jsxw79
    resourceVersion: "14569"
    uid: c7db11d4-b90d-44df-b6a1-66e8b6ac3a53
  kind: Event
  lastTimestamp: "2026-12-25T08:12:24Z"
  message: 'SecretNotFound: container "main" needs Secret "search", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:24Z"
    name: sibling-pulling.18f470f40e9c9d64
    namespace: patched-sibling-pulling-jsxw79
    uid: 184759b1-30ed-4777-a547-e37a3aa56a64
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
  firstTimestamp: "2026-12-25T08:12:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-jsxw79
    resourceVersion: "14569"
    uid: c7db11d4-b90d-44df-b6a1-66e8b6ac3a53
  kind: Event
  lastTimestamp: "2026-12-25T08:12:24Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sibling-pulling.18f470f40cd6ed4a
    namespace: patched-sibling-pulling-jsxw79
    uid: cd46c32b-95cd-4e7e-b5f1-8ec0e9ae9280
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
  firstTimestamp: "2026-12-25T08:12:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-jsxw79
    resourceVersion: "14569"
    uid: c7db11d4-b90d-44df-b6a1-66e8b6ac3a53
  kind: Event
  lastTimestamp: "2026-12-25T08:12:24Z"
  message: 'Error: secret "search" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sibling-pulling.18f470f40eb4af34
    namespace: patched-sibling-pulling-jsxw79
    uid: 556e491a-7d06-4aa3-a053-fb344e1f3529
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
  firstTimestamp: "2026-12-25T08:12:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-jsxw79
    resourceVersion: "14569"
    uid: c7db11d4-b90d-44df-b6a1-66e8b6ac3a53
  kind: Event
  lastTimestamp: "2026-12-25T08:12:25Z"
  message: Pulling image "registry.test/slow/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sibling-pulling.18f470f4200facf2
    namespace: patched-sibling-pulling-jsxw79
    uid: 8446e196-94fb-46a2-be84-3ed380c0b96b
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
