apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: quota-exceeded
    namespace: stock-quota-exceeded-q8l7sv
    uid: fe8369b1-cd95-4407-9c7b-23d027c6a5e3
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: quota-exceeded
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: quota-exceeded
      spec:
        containers:
        - command:
          - sleep
          - "3600"
          image: busybox:1.36
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              ephemeral-storage: 2Mi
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
    - lastTransitionTime: "2026-12-25T09:33:34Z"
      lastUpdateTime: "2026-12-25T09:33:34Z"
      message: Created new replica set "quota-exceeded-7bb746c695"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T09:33:34Z"
      lastUpdateTime: "2026-12-25T09:33:34Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:33:34Z"
      lastUpdateTime: "2026-12-25T09:33:34Z"
      message: 'pods "quota-exceeded-7bb746c695-sqvn5" is forbidden: exceeded quota:
        scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
        limited: requests.ephemeral-storage=1Mi'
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
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    labels:
      app: quota-exceeded
      pod-template-hash: 7bb746c695
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-exceeded
      uid: fe8369b1-cd95-4407-9c7b-23d027c6a5e3
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: quota-exceeded
        pod-template-hash: 7bb746c695
    template:
      metadata:
        labels:
          app: quota-exceeded
          pod-template-hash: 7bb746c695
      spec:
        containers:
        - command:
          - sleep
          - "3600"
          image: busybox:1.36
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              ephemeral-storage: 2Mi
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
    - lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'pods "quota-exceeded-7bb746c695-sqvn5" is forbidden: exceeded quota:
        scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
        limited: requests.ephemeral-storage=1Mi'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
    terminatingReplicas: 0
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: quota-exceeded
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "3987"
    uid: fe8369b1-cd95-4407-9c7b-23d027c6a5e3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: Scaled up replica set quota-exceeded-7bb746c695 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: quota-exceeded.18f47561e4250e2b
    namespace: stock-quota-exceeded-q8l7sv
    uid: 3aa38709-e30b-4a9a-a1a1-fbb5b119aba4
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "3993"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-sqvn5" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: quota-exceeded-7bb746c695.18f47561eef3f113
    namespace: stock-quota-exceeded-q8l7sv
    uid: 79fbdc31-09c6-4810-a176-0c3aec1a9aa7
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-l8jrv" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: quota-exceeded-7bb746c695.18f47561faa10d9d
    namespace: stock-quota-exceeded-q8l7sv
    uid: fc07578c-99a6-4e64-966d-a368fd7e506b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-th8b9" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: quota-exceeded-7bb746c695.18f47561fc11c98e
    namespace: stock-quota-exceeded-q8l7sv
    uid: 1486fe34-0b2a-412c-874e-5c6b1f50dc9e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-7rm4v" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: quota-exceeded-7bb746c695.18f47561fdd5e2cc
    namespace: stock-quota-exceeded-q8l7sv
    uid: 805e1615-4d8b-419f-98e3-a25b4f10edf5
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-b24hg" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: quota-exceeded-7bb746c695.18f47562024c6c5a
    namespace: stock-quota-exceeded-q8l7sv
    uid: 8743385d-726f-4024-8a77-7430ff4e822b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-zsczv" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: quota-exceeded-7bb746c695.18f4756206e7bd6d
    namespace: stock-quota-exceeded-q8l7sv
    uid: e2d39133-76bb-4458-b1ba-fc620c7e21ec
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-vbz4b" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: quota-exceeded-7bb746c695.18f475620fffbd15
    namespace: stock-quota-exceeded-q8l7sv
    uid: 0c450f62-af18-4fa9-b473-0dea4e7d9be6
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-nqwnm" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: quota-exceeded-7bb746c695.18f475622443d124
    namespace: stock-quota-exceeded-q8l7sv
    uid: 5bc10b15-e8f2-4800-a13b-62a79a4d0030
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:33:36Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-gvnnz" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: quota-exceeded-7bb746c695.18f475624c654893
    namespace: stock-quota-exceeded-q8l7sv
    uid: 2eb4231a-4466-47c3-81b5-e79751a7f6f9
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-q8l7sv
    resourceVersion: "4011"
    uid: 60f919c3-5117-4b4e-9a3e-6342af9c2ff6
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: '(combined from similar events): Error creating: pods "quota-exceeded-7bb746c695-mq62r"
    is forbidden: exceeded quota: scratch-space, requested: requests.ephemeral-storage=2Mi,
    used: requests.ephemeral-storage=0, limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: quota-exceeded-7bb746c695.18f4756299859021
    namespace: stock-quota-exceeded-q8l7sv
    uid: 186ac7be-1b04-46ca-9b09-42163a3a11f9
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
