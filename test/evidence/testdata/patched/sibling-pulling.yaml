apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    generation: 1
    name: sibling-pulling
    namespace: patched-sibling-pulling-qdk579
    uid: f3cba0cb-23bf-4f6e-a3a8-9cf394f97e53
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
        name: kube-api-access-c2626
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
        name: kube-api-access-c2626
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
    - name: kube-api-access-c2626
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
      lastTransitionTime: "2026-12-25T09:34:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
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
        name: kube-api-access-c2626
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
        name: kube-api-access-c2626
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-qdk579
    resourceVersion: "6248"
    uid: f3cba0cb-23bf-4f6e-a3a8-9cf394f97e53
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Successfully assigned patched-sibling-pulling-qdk579/sibling-pulling to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: sibling-pulling.18f475703270aca8
    namespace: patched-sibling-pulling-qdk579
    uid: 17b4776d-7ced-4815-8883-00d4287668cc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-qdk579
    resourceVersion: "6252"
    uid: f3cba0cb-23bf-4f6e-a3a8-9cf394f97e53
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: 'SecretNotFound: container "main" needs Secret "search", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sibling-pulling.18f4757074b3d719
    namespace: patched-sibling-pulling-qdk579
    uid: 84501ef2-59ec-4e61-9ff8-eb1fae9e0c9a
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
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-qdk579
    resourceVersion: "6252"
    uid: f3cba0cb-23bf-4f6e-a3a8-9cf394f97e53
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sibling-pulling.18f4757074b08a3f
    namespace: patched-sibling-pulling-qdk579
    uid: ec7d5bdb-0148-4899-abff-b6cea2a8d004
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
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-qdk579
    resourceVersion: "6252"
    uid: f3cba0cb-23bf-4f6e-a3a8-9cf394f97e53
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: 'Error: secret "search" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sibling-pulling.18f4757074b44cbc
    namespace: patched-sibling-pulling-qdk579
    uid: a34eff42-1e25-46fc-a8d5-527c1e8e16e9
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
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-qdk579
    resourceVersion: "6252"
    uid: f3cba0cb-23bf-4f6e-a3a8-9cf394f97e53
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: Pulling image "registry.test/slow/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sibling-pulling.18f4757074e06bdf
    namespace: patched-sibling-pulling-qdk579
    uid: 0b674008-ce02-4fb0-8c1d-a5e2ddeb50e6
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
