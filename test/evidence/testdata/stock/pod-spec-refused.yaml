apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:10:38Z"
    generation: 1
    name: pod-spec-refused
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 298f8547-8fc6-4e20-a360-85ed1443eb4d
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
    - lastTransitionTime: "2026-12-25T08:10:38Z"
      lastUpdateTime: "2026-12-25T08:10:38Z"
      message: Created new replica set "pod-spec-refused-6b755f664d"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:10:39Z"
      lastUpdateTime: "2026-12-25T08:10:39Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:10:39Z"
      lastUpdateTime: "2026-12-25T08:10:39Z"
      message: 'Pod "pod-spec-refused-6b755f664d-d5j2n" is invalid: spec.containers[0].image:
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
    creationTimestamp: "2026-12-25T08:10:38Z"
    generation: 1
    labels:
      app: pod-spec-refused
      pod-template-hash: 6b755f664d
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pod-spec-refused
      uid: 298f8547-8fc6-4e20-a360-85ed1443eb4d
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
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
    - lastTransitionTime: "2026-12-25T08:10:39Z"
      message: 'Pod "pod-spec-refused-6b755f664d-d5j2n" is invalid: spec.containers[0].image:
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
  firstTimestamp: "2026-12-25T08:10:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pod-spec-refused
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12551"
    uid: 298f8547-8fc6-4e20-a360-85ed1443eb4d
  kind: Event
  lastTimestamp: "2026-12-25T08:10:38Z"
  message: Scaled up replica set pod-spec-refused-6b755f664d from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:10:38Z"
    name: pod-spec-refused.18f470db553d873b
    namespace: stock-pod-spec-refused-lsdzfb
    uid: c0d72d0c-da2a-4156-a96f-02fec13afc64
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12563"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-d5j2n" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:39Z"
    name: pod-spec-refused-6b755f664d.18f470db6fbf98bb
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 81ce1450-5a45-4707-bf58-63c9f78238df
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-j2bwr" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:39Z"
    name: pod-spec-refused-6b755f664d.18f470db8f6c194c
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 3363a0fe-5d85-453a-82b2-26507a335e9f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-pxwlm" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:39Z"
    name: pod-spec-refused-6b755f664d.18f470db92542f59
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 7915256c-789e-4bd7-9f33-60a2abbab570
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-lqszs" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:40Z"
    name: pod-spec-refused-6b755f664d.18f470db981b8af5
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 1407d991-fcea-4e0f-86d7-3215eaa12acc
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-zq6gg" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:40Z"
    name: pod-spec-refused-6b755f664d.18f470dba06a6085
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 7cb91cf7-c5aa-4395-918c-8cc1daad4404
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-5cqlh" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:40Z"
    name: pod-spec-refused-6b755f664d.18f470dba30fa2a9
    namespace: stock-pod-spec-refused-lsdzfb
    uid: ed63fde6-e553-4856-8142-394357c95c58
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-75h86" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:41Z"
    name: pod-spec-refused-6b755f664d.18f470dba5847c3e
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 67c0e39e-ff01-4f9f-866d-8042a90abdbc
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:40Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:40Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-bmhx4" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:41Z"
    name: pod-spec-refused-6b755f664d.18f470dbca098c29
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 50e2ae5d-9d50-4c65-a073-58321d6385bf
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:41Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:10:41Z"
  message: 'Error creating: Pod "pod-spec-refused-6b755f664d-p5srx" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:42Z"
    name: pod-spec-refused-6b755f664d.18f470dbffe2f058
    namespace: stock-pod-spec-refused-lsdzfb
    uid: 1667cb8f-b7b1-43eb-8ad8-96fb08eea34b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-6b755f664d
    namespace: stock-pod-spec-refused-lsdzfb
    resourceVersion: "12586"
    uid: 2a7d1993-9a25-4a80-9132-034ae490d8ca
  kind: Event
  lastTimestamp: "2026-12-25T08:11:21Z"
  message: '(combined from similar events): Error creating: Pod "pod-spec-refused-6b755f664d-f2w24"
    is invalid: spec.containers[0].image: Invalid value: "busybox:1.36 ": must not
    have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:10:43Z"
    name: pod-spec-refused-6b755f664d.18f470dc56a2e2c9
    namespace: stock-pod-spec-refused-lsdzfb
    uid: f4e69933-b38f-4621-9d79-339a68792915
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
