apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:34:28Z"
    generation: 1
    name: pod-spec-refused
    namespace: patched-pod-spec-refused-6wn2hz
    uid: d96c294b-52c1-4757-998e-9b0192829b86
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
    - lastTransitionTime: "2026-12-25T09:34:29Z"
      lastUpdateTime: "2026-12-25T09:34:29Z"
      message: Created new replica set "pod-spec-refused-b6c8794b5"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T09:34:29Z"
      lastUpdateTime: "2026-12-25T09:34:29Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:34:29Z"
      lastUpdateTime: "2026-12-25T09:34:29Z"
      message: 'Pod "pod-spec-refused-b6c8794b5-f6v88" is invalid: spec.containers[0].image:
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
    creationTimestamp: "2026-12-25T09:34:28Z"
    generation: 1
    labels:
      app: pod-spec-refused
      pod-template-hash: b6c8794b5
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pod-spec-refused
      uid: d96c294b-52c1-4757-998e-9b0192829b86
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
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
    - lastTransitionTime: "2026-12-25T09:34:29Z"
      message: 'Pod "pod-spec-refused-b6c8794b5-f6v88" is invalid: spec.containers[0].image:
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
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pod-spec-refused
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5765"
    uid: d96c294b-52c1-4757-998e-9b0192829b86
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: Scaled up replica set pod-spec-refused-b6c8794b5 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: pod-spec-refused.18f4756e99441b63
    namespace: patched-pod-spec-refused-6wn2hz
    uid: 8ff416d5-b526-4382-88be-2072b6dca7bc
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5770"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-f6v88" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: pod-spec-refused-b6c8794b5.18f4756ea45a4a68
    namespace: patched-pod-spec-refused-6wn2hz
    uid: d534763d-3c82-443f-844a-be421c510cae
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-5n62n" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: pod-spec-refused-b6c8794b5.18f4756ea74edf38
    namespace: patched-pod-spec-refused-6wn2hz
    uid: ff364c63-faae-4f6c-9cd1-b6f68c4e150a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-8h95c" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: pod-spec-refused-b6c8794b5.18f4756eac224c99
    namespace: patched-pod-spec-refused-6wn2hz
    uid: 25527265-1474-4dbc-a5bf-8134d8f03821
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-th7c2" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: pod-spec-refused-b6c8794b5.18f4756eb4e6ad8c
    namespace: patched-pod-spec-refused-6wn2hz
    uid: 1f03cf71-f19f-4799-b486-63a85413f5fc
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-trclm" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: pod-spec-refused-b6c8794b5.18f4756eb7e5b052
    namespace: patched-pod-spec-refused-6wn2hz
    uid: 830c0b2e-b506-46c7-8a8c-3fee31733b98
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-hlhmw" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: pod-spec-refused-b6c8794b5.18f4756eba6c8aee
    namespace: patched-pod-spec-refused-6wn2hz
    uid: 4c4f0de7-4df5-4ef4-9ba6-aa9064bbb0df
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-ldzjz" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: pod-spec-refused-b6c8794b5.18f4756ebe932790
    namespace: patched-pod-spec-refused-6wn2hz
    uid: 3da8be4a-66cc-4eba-a2a3-ab53d9eec741
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-mjhxv" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: pod-spec-refused-b6c8794b5.18f4756ed4beb62f
    namespace: patched-pod-spec-refused-6wn2hz
    uid: 3d7d47c3-a599-4c5d-b3c1-d3460ba7a830
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-fstfs" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: pod-spec-refused-b6c8794b5.18f4756efb9379ac
    namespace: patched-pod-spec-refused-6wn2hz
    uid: 972d7c7c-e5c3-4449-ba97-4e09871d6d38
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-6wn2hz
    resourceVersion: "5783"
    uid: 5cb0f66e-8fd5-4e9a-929f-ad011b6ca16e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:50Z"
  message: '(combined from similar events): Error creating: Pod "pod-spec-refused-b6c8794b5-45p6m"
    is invalid: spec.containers[0].image: Invalid value: "busybox:1.36 ": must not
    have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: pod-spec-refused-b6c8794b5.18f4756f48ee96ce
    namespace: patched-pod-spec-refused-6wn2hz
    uid: f197e842-abb7-4e7d-9b06-c8b560eba9ac
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
