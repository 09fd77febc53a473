apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:11:47Z"
    generation: 1
    name: quota-exceeded
    namespace: patched-quota-exceeded-z67rmg
    uid: 039e49cf-315e-4c7d-9a50-72ab144bb830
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
    - lastTransitionTime: "2026-12-25T08:11:47Z"
      lastUpdateTime: "2026-12-25T08:11:47Z"
      message: Created new replica set "quota-exceeded-78bdf86cdb"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:11:50Z"
      lastUpdateTime: "2026-12-25T08:11:50Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:11:49Z"
      lastUpdateTime: "2026-12-25T08:11:49Z"
      message: 'pods "quota-exceeded-78bdf86cdb-zz7tn" is forbidden: exceeded quota:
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
    creationTimestamp: "2026-12-25T08:11:47Z"
    generation: 1
    labels:
      app: quota-exceeded
      pod-template-hash: 78bdf86cdb
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-exceeded
      uid: 039e49cf-315e-4c7d-9a50-72ab144bb830
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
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
    - lastTransitionTime: "2026-12-25T08:11:49Z"
      message: 'pods "quota-exceeded-78bdf86cdb-zz7tn" is forbidden: exceeded quota:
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
  firstTimestamp: "2026-12-25T08:11:47Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: quota-exceeded
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14100"
    uid: 039e49cf-315e-4c7d-9a50-72ab144bb830
  kind: Event
  lastTimestamp: "2026-12-25T08:11:47Z"
  message: Scaled up replica set quota-exceeded-78bdf86cdb from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:11:49Z"
    name: quota-exceeded.18f470eb70ddcc80
    namespace: patched-quota-exceeded-z67rmg
    uid: e9ff36b5-554e-43d9-b1bd-18da511f5a2c
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:49Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14104"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:49Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-zz7tn" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:50Z"
    name: quota-exceeded-78bdf86cdb.18f470ebf336ac05
    namespace: patched-quota-exceeded-z67rmg
    uid: 4fc7e4a3-e084-4af8-8b57-685d214193d7
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:51Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:51Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-5j5tf" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:51Z"
    name: quota-exceeded-78bdf86cdb.18f470ec4b18115b
    namespace: patched-quota-exceeded-z67rmg
    uid: 4c784f94-d645-4c77-b517-fcbdc78e144a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:52Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-j5zrg" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:52Z"
    name: quota-exceeded-78bdf86cdb.18f470ec7e39d71b
    namespace: patched-quota-exceeded-z67rmg
    uid: 9e971d38-e4a0-465c-834d-557b3a561d1d
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:52Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-bl4hf" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:53Z"
    name: quota-exceeded-78bdf86cdb.18f470ec894db676
    namespace: patched-quota-exceeded-z67rmg
    uid: e5bed214-000a-41b4-82dc-7a3407c017e3
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:52Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-g78gl" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:53Z"
    name: quota-exceeded-78bdf86cdb.18f470ec8d1b9929
    namespace: patched-quota-exceeded-z67rmg
    uid: 64cb6826-5462-4019-9111-a6f9ac708d35
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:52Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-x49w7" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:54Z"
    name: quota-exceeded-78bdf86cdb.18f470eca1c27d44
    namespace: patched-quota-exceeded-z67rmg
    uid: 89a0695e-71de-4b53-9fc7-728ac1413c4a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:53Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:53Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-qrg8z" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:55Z"
    name: quota-exceeded-78bdf86cdb.18f470ecb555a923
    namespace: patched-quota-exceeded-z67rmg
    uid: 8bcc960f-7ae6-43d2-b9b4-178e3ec21fd2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:53Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:53Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-zr8fg" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:56Z"
    name: quota-exceeded-78bdf86cdb.18f470eccb8e80d9
    namespace: patched-quota-exceeded-z67rmg
    uid: 2de334fe-adc7-49b3-a3d8-d2daa0abaf4b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-7hcwb" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:56Z"
    name: quota-exceeded-78bdf86cdb.18f470ecf24aaa95
    namespace: patched-quota-exceeded-z67rmg
    uid: ef41ffae-ed7c-4908-a783-790bb6bd3dda
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:56Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-z67rmg
    resourceVersion: "14136"
    uid: 5e079596-ceba-4119-8ad1-174c4423863f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:32Z"
  message: '(combined from similar events): Error creating: pods "quota-exceeded-78bdf86cdb-hrd8p"
    is forbidden: exceeded quota: scratch-space, requested: requests.ephemeral-storage=2Mi,
    used: requests.ephemeral-storage=0, limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:11:56Z"
    name: quota-exceeded-78bdf86cdb.18f470ed953868ff
    namespace: patched-quota-exceeded-z67rmg
    uid: 36916c42-0e93-4ee4-997a-d8066d7aaf6f
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
