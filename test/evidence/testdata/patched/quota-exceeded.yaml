apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:35:26Z"
    generation: 1
    name: quota-exceeded
    namespace: patched-quota-exceeded-nbjgn7
    uid: c2e3b395-7d3d-4127-9dbc-1656eb0351b3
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
          podstartup.test/role: patched
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T08:35:26Z"
      lastUpdateTime: "2026-12-25T08:35:26Z"
      message: Created new replica set "quota-exceeded-78bdf86cdb"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:35:26Z"
      lastUpdateTime: "2026-12-25T08:35:26Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:35:26Z"
      lastUpdateTime: "2026-12-25T08:35:26Z"
      message: 'pods "quota-exceeded-78bdf86cdb-9rfl5" is forbidden: exceeded quota:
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
    creationTimestamp: "2026-12-25T08:35:26Z"
    generation: 1
    labels:
      app: quota-exceeded
      pod-template-hash: 78bdf86cdb
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-exceeded
      uid: c2e3b395-7d3d-4127-9dbc-1656eb0351b3
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: quota-exceeded
        pod-template-hash: 78bdf86cdb
    template:
      metadata:
        labels:
          app: quota-exceeded
          pod-template-hash: 78bdf86cdb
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
          podstartup.test/role: patched
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T08:35:26Z"
      message: 'pods "quota-exceeded-78bdf86cdb-9rfl5" is forbidden: exceeded quota:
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
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: quota-exceeded
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37811"
    uid: c2e3b395-7d3d-4127-9dbc-1656eb0351b3
  kind: Event
  lastTimestamp: "2026-12-25T08:35:26Z"
  message: Scaled up replica set quota-exceeded-78bdf86cdb from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    name: quota-exceeded.18f47235b84e4ad6
    namespace: patched-quota-exceeded-nbjgn7
    uid: 66127658-b01c-4a82-a575-3ce0b2c58cec
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37815"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-9rfl5" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    name: quota-exceeded-78bdf86cdb.18f47235c0eb4170
    namespace: patched-quota-exceeded-nbjgn7
    uid: 9434708e-f522-441d-9276-fe82d1a44af3
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-5rl26" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    name: quota-exceeded-78bdf86cdb.18f47235ca3fc6f6
    namespace: patched-quota-exceeded-nbjgn7
    uid: f655616e-0d19-4f78-b0c4-f4d10ed91644
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-5ctvl" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    name: quota-exceeded-78bdf86cdb.18f47235d98d2e95
    namespace: patched-quota-exceeded-nbjgn7
    uid: c47cb5fc-a761-49f6-b42e-d6cf4b24fba4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-26tg9" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: quota-exceeded-78bdf86cdb.18f47235e2fb4cd0
    namespace: patched-quota-exceeded-nbjgn7
    uid: 270e5899-26c5-4f25-a947-5369c7605224
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-56hk9" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: quota-exceeded-78bdf86cdb.18f47235e5fba76a
    namespace: patched-quota-exceeded-nbjgn7
    uid: 3a82bce0-9dfa-4780-8b67-5ec32c741c92
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-zvcm5" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: quota-exceeded-78bdf86cdb.18f47235e8ad5330
    namespace: patched-quota-exceeded-nbjgn7
    uid: 4d5a9edf-4ac9-4200-81c6-9e73ce75266b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-lhswr" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: quota-exceeded-78bdf86cdb.18f47235f5ca42cd
    namespace: patched-quota-exceeded-nbjgn7
    uid: 942836c1-8f30-4ba3-95db-d10f249a2205
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-l6255" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: quota-exceeded-78bdf86cdb.18f472360a91632a
    namespace: patched-quota-exceeded-nbjgn7
    uid: ebea0627-4b43-489b-a2e3-294a42527e37
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:28Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:28Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-q4lch" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:28Z"
    name: quota-exceeded-78bdf86cdb.18f47236339ced8d
    namespace: patched-quota-exceeded-nbjgn7
    uid: b6ed5003-1ae7-462a-872a-a8b8188bfe05
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-nbjgn7
    resourceVersion: "37820"
    uid: eac7f248-b468-4e16-9243-e93d5bd5c36d
  kind: Event
  lastTimestamp: "2026-12-25T08:36:08Z"
  message: '(combined from similar events): Error creating: pods "quota-exceeded-78bdf86cdb-qtrq9"
    is forbidden: exceeded quota: scratch-space, requested: requests.ephemeral-storage=2Mi,
    used: requests.ephemeral-storage=0, limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    name: quota-exceeded-78bdf86cdb.18f4723682abf367
    namespace: patched-quota-exceeded-nbjgn7
    uid: 212cd2dd-9cd1-4cb1-8344-41bd9503c40b
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
