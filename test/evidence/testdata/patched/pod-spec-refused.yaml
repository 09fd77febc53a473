apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:12:03Z"
    generation: 1
    name: pod-spec-refused
    namespace: patched-pod-spec-refused-5lpccq
    uid: e406fbbe-b1cd-44f0-a67e-2e9a9d05452d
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
    - lastTransitionTime: "2026-12-25T08:12:04Z"
      lastUpdateTime: "2026-12-25T08:12:04Z"
      message: Created new replica set "pod-spec-refused-b6c8794b5"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:12:06Z"
      lastUpdateTime: "2026-12-25T08:12:06Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:12:05Z"
      lastUpdateTime: "2026-12-25T08:12:05Z"
      message: 'Pod "pod-spec-refused-b6c8794b5-b49xh" is invalid: spec.containers[0].image:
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
    creationTimestamp: "2026-12-25T08:12:04Z"
    generation: 1
    labels:
      app: pod-spec-refused
      pod-template-hash: b6c8794b5
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pod-spec-refused
      uid: e406fbbe-b1cd-44f0-a67e-2e9a9d05452d
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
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
    - lastTransitionTime: "2026-12-25T08:12:05Z"
      message: 'Pod "pod-spec-refused-b6c8794b5-b49xh" is invalid: spec.containers[0].image:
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
  firstTimestamp: "2026-12-25T08:12:04Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pod-spec-refused
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14320"
    uid: e406fbbe-b1cd-44f0-a67e-2e9a9d05452d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:04Z"
  message: Scaled up replica set pod-spec-refused-b6c8794b5 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:12:04Z"
    name: pod-spec-refused.18f470ef58352e34
    namespace: patched-pod-spec-refused-5lpccq
    uid: 4905bafc-f7c4-4245-a6bf-d71926507ec9
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:05Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14326"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:05Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-b49xh" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:06Z"
    name: pod-spec-refused-b6c8794b5.18f470efb037a77d
    namespace: patched-pod-spec-refused-5lpccq
    uid: a278ab2a-6667-4c50-902f-488af5f618fb
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:06Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:06Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-25gp2" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:06Z"
    name: pod-spec-refused-b6c8794b5.18f470efdbad3ec4
    namespace: patched-pod-spec-refused-5lpccq
    uid: f7b85a44-7fd6-4986-af42-9136a67628b3
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:06Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:06Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-tp52g" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:07Z"
    name: pod-spec-refused-b6c8794b5.18f470efe5c6b3e0
    namespace: patched-pod-spec-refused-5lpccq
    uid: 2bb8d527-58e1-47c5-8744-4dca1c622aba
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-ffnhr" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:07Z"
    name: pod-spec-refused-b6c8794b5.18f470efff6d4732
    namespace: patched-pod-spec-refused-5lpccq
    uid: cc19cfae-e540-48bf-9248-c327388eb30f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-gnl2m" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: pod-spec-refused-b6c8794b5.18f470f009265dc2
    namespace: patched-pod-spec-refused-5lpccq
    uid: a2607c8f-ebc5-42e9-ab86-bed5731a59c5
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-h7bbf" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: pod-spec-refused-b6c8794b5.18f470f00d045a6d
    namespace: patched-pod-spec-refused-5lpccq
    uid: 57c1aa28-3479-451d-ad42-b8d12db34068
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-6hhdf" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: pod-spec-refused-b6c8794b5.18f470f011c66c57
    namespace: patched-pod-spec-refused-5lpccq
    uid: a3a07e55-f8f9-4243-97d6-2800f2d7f460
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-dzqsz" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: pod-spec-refused-b6c8794b5.18f470f02a0dc14c
    namespace: patched-pod-spec-refused-5lpccq
    uid: d4ccb6b8-792a-4e9a-af2f-796f2df5a28e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-jvvhr" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: pod-spec-refused-b6c8794b5.18f470f0568a2faf
    namespace: patched-pod-spec-refused-5lpccq
    uid: 8ecb95bc-46bf-4f80-b5dc-677b77278f0e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:10Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-5lpccq
    resourceVersion: "14347"
    uid: 92f1edf3-bbd3-4df4-993b-1831af7ff80d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:48Z"
  message: '(combined from similar events): Error creating: Pod "pod-spec-refused-b6c8794b5-gpm5g"
    is invalid: spec.containers[0].image: Invalid value: "busybox:1.36 ": must not
    have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    name: pod-spec-refused-b6c8794b5.18f470f0a641b293
    namespace: patched-pod-spec-refused-5lpccq
    uid: 518502a2-d842-40ac-b05f-edfc93163798
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
