apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-26T10:30:39Z"
    generation: 1
    name: pod-spec-refused
    namespace: stock-pod-spec-refused-7bh6jf
    uid: 009e860f-72b5-4acf-ba15-6b4af132f4fc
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
    - lastTransitionTime: "2026-12-26T10:30:39Z"
      lastUpdateTime: "2026-12-26T10:30:39Z"
      message: Created new replica set "pod-spec-refused-6b755f664d"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-26T10:30:39Z"
      lastUpdateTime: "2026-12-26T10:30:39Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:30:39Z"
      lastUpdateTime: "2026-12-26T10:30:39Z"
      message: 'Pod "pod-spec-refused-6b755f664d-hckqf" is invalid: spec.containers[0].image:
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
    creationTimestamp: "2026-12-26T10:30:39Z"
    generation: 1
    labels:
      app: pod-spec-refused
      pod-template-hash: 6b755f664d
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pod-spec-refused
      uid: 009e860f-72b5-4acf-ba15-6b4af132f4fc
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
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
    - lastTransitionTime: "2026-12-26T10:30:39Z"
      message: 'Pod "pod-spec-refused-6b755f664d-hckqf" is invalid: spec.containers[0].image:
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
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pod-spec-refused
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1155"
    uid: 009e860f-72b5-4acf-ba15-6b4af132f4fc
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: Scaled up replica set pod-spec-refused-6b755f664d from 0 to 1
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: pod-spec-refused.18f4c713e17e3322
    namespace: stock-pod-spec-refused-7bh6jf
    uid: 7c2f5172-94db-4a38-913f-edf3d7136a6a
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1157"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-hckqf" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: pod-spec-refused-6b755f664d.18f4c713e1cbbbcd
    namespace: stock-pod-spec-refused-7bh6jf
    uid: bbe8126e-8141-457e-a4f1-60ff39e21c81
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-7l7c2" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: pod-spec-refused-6b755f664d.18f4c713e6fc2179
    namespace: stock-pod-spec-refused-7bh6jf
    uid: f3adf2a2-8497-45a7-ad01-13c94132eafd
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-xvst8" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: pod-spec-refused-6b755f664d.18f4c713e9a44fdc
    namespace: stock-pod-spec-refused-7bh6jf
    uid: 5eeec7ca-5eda-4ee8-bf9d-5d161b818205
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-rrps6" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: pod-spec-refused-6b755f664d.18f4c713f0949467
    namespace: stock-pod-spec-refused-7bh6jf
    uid: 5d8e8cbb-0b71-4559-814e-f5784cc83a93
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-nh85v" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: pod-spec-refused-6b755f664d.18f4c713f0f08775
    namespace: stock-pod-spec-refused-7bh6jf
    uid: 8e61aef9-5b84-49a8-a0ca-8ae41554f7b4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-4rmb6" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: pod-spec-refused-6b755f664d.18f4c713f3b27f55
    namespace: stock-pod-spec-refused-7bh6jf
    uid: 4efc1e50-dc73-4a9d-9792-63e101862bad
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-7846p" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: pod-spec-refused-6b755f664d.18f4c713ffd09d71
    namespace: stock-pod-spec-refused-7bh6jf
    uid: a30b81c8-c816-4d6b-84fe-cbd39b9076a3
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:40Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-9fvt4" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: pod-spec-refused-6b755f664d.18f4c714136d954b
    namespace: stock-pod-spec-refused-7bh6jf
    uid: 8a8f29d2-f2a7-4021-96a4-87c135ec09f2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:30:40Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-zdsmp" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: pod-spec-refused-6b755f664d.18f4c7143a565454
    namespace: stock-pod-spec-refused-7bh6jf
    uid: 11e25bf9-f3ef-43df-983c-4ffb8865a4ce
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-7bh6jf
    resourceVersion: "1159"
    uid: 67b9a716-3c15-4d96-b677-9aa6b3d2ead6
  kind: Event
  lastTimestamp: "2026-12-26T10:31:00Z"
  message: '(combined from similar events): Error creating: Pod "pod-spec-refused-6b755f664d-6lzwm"
    is invalid: spec.containers[0].image: Invalid value: "busybox:1.36 ": must not
    have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: pod-spec-refused-6b755f664d.18f4c71488d9ee92
    namespace: stock-pod-spec-refused-7bh6jf
    uid: ef02c862-9ab4-40f2-bc4b-4d3c8ed5398e
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
