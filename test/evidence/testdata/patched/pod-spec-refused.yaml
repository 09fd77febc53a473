apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-26T10:31:26Z"
    generation: 1
    name: pod-spec-refused
    namespace: patched-pod-spec-refused-44k7mz
    uid: 697ea8bd-985a-4f29-bcda-42646b0b4a2a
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
          podstartup.test/role: patched
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:31:26Z"
      lastUpdateTime: "2026-12-26T10:31:26Z"
      message: Created new replica set "pod-spec-refused-b6c8794b5"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-26T10:31:26Z"
      lastUpdateTime: "2026-12-26T10:31:26Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:31:26Z"
      lastUpdateTime: "2026-12-26T10:31:26Z"
      message: 'Pod "pod-spec-refused-b6c8794b5-gr68b" is invalid: spec.containers[0].image:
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
    creationTimestamp: "2026-12-26T10:31:26Z"
    generation: 1
    labels:
      app: pod-spec-refused
      pod-template-hash: b6c8794b5
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pod-spec-refused
      uid: 697ea8bd-985a-4f29-bcda-42646b0b4a2a
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: pod-spec-refused
        pod-template-hash: b6c8794b5
    template:
      metadata:
        labels:
          app: pod-spec-refused
          pod-template-hash: b6c8794b5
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
          podstartup.test/role: patched
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:31:26Z"
      message: 'Pod "pod-spec-refused-b6c8794b5-gr68b" is invalid: spec.containers[0].image:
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pod-spec-refused
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2798"
    uid: 697ea8bd-985a-4f29-bcda-42646b0b4a2a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: Scaled up replica set pod-spec-refused-b6c8794b5 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused.18f4c71ebd6eef36
    namespace: patched-pod-spec-refused-44k7mz
    uid: 97aa3ed4-f8cc-4a51-97b1-f78291aefc75
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2802"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-gr68b" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused-b6c8794b5.18f4c71ebe42b604
    namespace: patched-pod-spec-refused-44k7mz
    uid: 8935e9fb-9b08-493b-a8be-f2106ad7bee0
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-pskmr" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused-b6c8794b5.18f4c71ec0b35e3c
    namespace: patched-pod-spec-refused-44k7mz
    uid: 24ce0f49-3ad9-46a1-a6d4-bb91048aae48
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-wlvkg" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused-b6c8794b5.18f4c71ec1cc2a3f
    namespace: patched-pod-spec-refused-44k7mz
    uid: 90f14e27-642a-49c8-95f5-03764defa4f4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-psvhq" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused-b6c8794b5.18f4c71ec25b4b5c
    namespace: patched-pod-spec-refused-44k7mz
    uid: c593caf0-347d-4777-9d83-7168918b7397
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-26dwj" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused-b6c8794b5.18f4c71ec3bdbacf
    namespace: patched-pod-spec-refused-44k7mz
    uid: fb4f64f0-6e44-4bfe-a6db-04c6d26f2075
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-zq7rm" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused-b6c8794b5.18f4c71ec8b8526b
    namespace: patched-pod-spec-refused-44k7mz
    uid: 198f0da1-bf22-4a10-a5af-1ece8874ce2a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-sgfpm" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused-b6c8794b5.18f4c71ed2d34150
    namespace: patched-pod-spec-refused-44k7mz
    uid: 5514652b-27a6-4eec-8eb9-4ae271025e5a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-k6xqs" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: pod-spec-refused-b6c8794b5.18f4c71ee6d20be4
    namespace: patched-pod-spec-refused-44k7mz
    uid: 0ec2ca94-29ee-4113-b5d0-5ee867962b2b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-l6g8q" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: pod-spec-refused-b6c8794b5.18f4c71f0eabad14
    namespace: patched-pod-spec-refused-44k7mz
    uid: 9645e813-edd1-4341-874d-fc05ba3c8105
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-44k7mz
    resourceVersion: "2806"
    uid: d36a3a9e-240f-4707-b4ba-85c66f1ab598
  kind: Event
  lastTimestamp: "2026-12-26T10:31:46Z"
  message: '(combined from similar events): Error creating: Pod "pod-spec-refused-b6c8794b5-kk64q"
    is invalid: spec.containers[0].image: Invalid value: "busybox:1.36 ": must not
    have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: pod-spec-refused-b6c8794b5.18f4c71f5b7279fe
    namespace: patched-pod-spec-refused-44k7mz
    uid: f265ef6d-4340-424f-ae8c-c57b112afe4e
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
