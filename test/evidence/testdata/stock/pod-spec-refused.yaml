apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:33:38Z"
    generation: 1
    name: pod-spec-refused
    namespace: stock-pod-spec-refused-w5z5lz
    uid: 1696d4bd-91dc-4cbd-b795-cab9da28763d
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: pod-spec-refused
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: pod-spec-refused
      spec:
        containers:
        - command:
          - sleep
          - "3600"
          image: 'busybox:1.36 '
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          podstartup.test/role: stock
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T09:33:38Z"
      lastUpdateTime: "2026-12-25T09:33:38Z"
      message: Created new replica set "pod-spec-refused-6b755f664d"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T09:33:38Z"
      lastUpdateTime: "2026-12-25T09:33:38Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:33:38Z"
      lastUpdateTime: "2026-12-25T09:33:38Z"
      message: 'Pod "pod-spec-refused-6b755f664d-s64rn" is invalid: spec.containers[0].image:
        Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    terminatingReplicas: 0
    unavailableReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:33:38Z"
    generation: 1
    labels:
      app: pod-spec-refused
      pod-template-hash: 6b755f664d
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pod-spec-refused
      uid: 1696d4bd-91dc-4cbd-b795-cab9da28763d
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: pod-spec-refused
        pod-template-hash: 6b755f664d
    template:
      metadata:
        labels:
          app: pod-spec-refused
          pod-template-hash: 6b755f664d
      spec:
        containers:
        - command:
          - sleep
          - "3600"
          image: 'busybox:1.36 '
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          podstartup.test/role: stock
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T09:33:38Z"
      message: 'Pod "pod-spec-refused-6b755f664d-s64rn" is invalid: spec.containers[0].image:
        Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
    terminatingReplicas: 0
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pod-spec-refused
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4251"
    uid: 1696d4bd-91dc-4cbd-b795-cab9da28763d
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: Scaled up replica set pod-spec-refused-6b755f664d from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: pod-spec-refused.18f47562c44a417e
    namespace: stock-pod-spec-refused-w5z5lz
    uid: de14609d-92db-464e-adcf-3b606b4fbf0c
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4252"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-s64rn" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: pod-spec-refused-6b755f664d.18f47562c6fefecf
    namespace: stock-pod-spec-refused-w5z5lz
    uid: 27130397-8cd8-441e-a6cb-d3a885eeb36f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-59t7p" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: pod-spec-refused-6b755f664d.18f47562c9150499
    namespace: stock-pod-spec-refused-w5z5lz
    uid: 8106e24b-460e-4ff4-9626-2c4aa2047ab0
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-gqzql" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: pod-spec-refused-6b755f664d.18f47562cbbdc10d
    namespace: stock-pod-spec-refused-w5z5lz
    uid: d5e9e585-ea66-4c3b-b3fe-468d2392cb16
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-ffdbs" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: pod-spec-refused-6b755f664d.18f47562cccc2881
    namespace: stock-pod-spec-refused-w5z5lz
    uid: 7bb3cc17-0ed2-479f-ba18-51f54bee5691
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-gqgr9" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: pod-spec-refused-6b755f664d.18f47562ce3c059d
    namespace: stock-pod-spec-refused-w5z5lz
    uid: a10bb115-be78-4aa7-a1e0-916a92b0e8cc
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-5xfrg" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: pod-spec-refused-6b755f664d.18f47562d41dd9d3
    namespace: stock-pod-spec-refused-w5z5lz
    uid: 102255cb-adcb-48f4-8b56-d4023ee7a8e5
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-fcfkm" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: pod-spec-refused-6b755f664d.18f47562e153d5fa
    namespace: stock-pod-spec-refused-w5z5lz
    uid: 1ce12627-93ac-497f-9a7e-1c8ba18ce7ce
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-gltgg" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: pod-spec-refused-6b755f664d.18f47562f5b00b1f
    namespace: stock-pod-spec-refused-w5z5lz
    uid: 88f467b9-086a-4ba9-912e-eb827a0f98bd
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-rsxw9" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: pod-spec-refused-6b755f664d.18f475631ef3c3e8
    namespace: stock-pod-spec-refused-w5z5lz
    uid: 87f05262-6976-42b0-868e-3e896cf815eb
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-w5z5lz
    resourceVersion: "4261"
    uid: eb58b3cf-0071-4ff2-87ba-73ad017924cb
  kind: Event
  lastTimestamp: "2026-12-25T09:33:59Z"
  message: '(combined from similar events): Error creating: Pod "pod-spec-refused-6b755f664d-skcz5"
    is invalid: spec.containers[0].image: Invalid value: "busybox:1.36 ": must not
    have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: pod-spec-refused-6b755f664d.18f475636daaba9c
    namespace: stock-pod-spec-refused-w5z5lz
    uid: caf84eb0-262d-473d-b1fb-7f07f0fee993
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
