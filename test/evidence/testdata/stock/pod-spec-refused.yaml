apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    name: pod-spec-refused
    namespace: stock-pod-spec-refused-ps859q
    uid: 1477d180-0917-44ce-b27b-1dc504a46312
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
    - lastTransitionTime: "2026-12-25T08:34:15Z"
      lastUpdateTime: "2026-12-25T08:34:15Z"
      message: Created new replica set "pod-spec-refused-6b755f664d"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:34:15Z"
      lastUpdateTime: "2026-12-25T08:34:15Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:34:15Z"
      lastUpdateTime: "2026-12-25T08:34:15Z"
      message: 'Pod "pod-spec-refused-6b755f664d-s66nx" is invalid: spec.containers[0].image:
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
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    labels:
      app: pod-spec-refused
      pod-template-hash: 6b755f664d
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pod-spec-refused
      uid: 1477d180-0917-44ce-b27b-1dc504a46312
    uid: cc39d537-079e-411d-9701-bde07624fe61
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
    - lastTransitionTime: "2026-12-25T08:34:15Z"
      message: 'Pod "pod-spec-refused-6b755f664d-s66nx" is invalid: spec.containers[0].image:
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
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pod-spec-refused
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36131"
    uid: 1477d180-0917-44ce-b27b-1dc504a46312
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: Scaled up replica set pod-spec-refused-6b755f664d from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: pod-spec-refused.18f4722530122501
    namespace: stock-pod-spec-refused-ps859q
    uid: b01ecd2e-4caa-439a-aad2-1b55e76f76c5
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36135"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-s66nx" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: pod-spec-refused-6b755f664d.18f472253323255c
    namespace: stock-pod-spec-refused-ps859q
    uid: 7cf0ed40-d86d-4504-806e-bfee4a9ff01c
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-ghnrf" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: pod-spec-refused-6b755f664d.18f472253778f922
    namespace: stock-pod-spec-refused-ps859q
    uid: b56e767a-ddb4-4c85-a016-36ea50df859f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-rvqn2" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: pod-spec-refused-6b755f664d.18f4722538ed4a11
    namespace: stock-pod-spec-refused-ps859q
    uid: a4c4199f-7d60-418f-b653-f5ba797be2bc
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-wsfm4" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: pod-spec-refused-6b755f664d.18f472253b95762a
    namespace: stock-pod-spec-refused-ps859q
    uid: 008d0cde-f64c-40c4-bf18-9a6bfcd8a73e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-f4qcj" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: pod-spec-refused-6b755f664d.18f4722545fe7d65
    namespace: stock-pod-spec-refused-ps859q
    uid: e7bc2ab0-5bfc-4b13-a545-aefeda8d43c8
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-292pz" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: pod-spec-refused-6b755f664d.18f4722559b2b10c
    namespace: stock-pod-spec-refused-ps859q
    uid: c9314863-3217-4143-837f-cf7c6358d494
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-hpj7k" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: pod-spec-refused-6b755f664d.18f4722580c1407b
    namespace: stock-pod-spec-refused-ps859q
    uid: 61e7ae08-4d11-4278-a5b8-f5fd8c950138
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:17Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-nrxxc" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: pod-spec-refused-6b755f664d.18f47225d145284a
    namespace: stock-pod-spec-refused-ps859q
    uid: d91fade8-ad72-4b6e-b564-ed9b47cbb945
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:20Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:20Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-dc478" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:20Z"
    name: pod-spec-refused-6b755f664d.18f472266a9c1b19
    namespace: stock-pod-spec-refused-ps859q
    uid: 1f714013-c1e2-42a4-b46d-d41430f7c6f0
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:25Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-ps859q
    resourceVersion: "36140"
    uid: cc39d537-079e-411d-9701-bde07624fe61
  kind: Event
  lastTimestamp: "2026-12-25T08:34:56Z"
  message: '(combined from similar events): Error creating: Pod "pod-spec-refused-6b755f664d-gkn7v"
    is invalid: spec.containers[0].image: Invalid value: "busybox:1.36 ": must not
    have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:34:25Z"
    name: pod-spec-refused-6b755f664d.18f472279caba7b5
    namespace: stock-pod-spec-refused-ps859q
    uid: 318083c0-e519-4cb0-a164-a92cb026b402
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
