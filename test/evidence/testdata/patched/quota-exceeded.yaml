apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:34:30Z"
    generation: 1
    name: quota-exceeded
    namespace: patched-quota-exceeded-x9ckn7
    uid: 8a91e814-8ccb-4f58-9646-72c1a4cf5d31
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
    - lastTransitionTime: "2026-12-25T09:34:30Z"
      lastUpdateTime: "2026-12-25T09:34:30Z"
      message: Created new replica set "quota-exceeded-78bdf86cdb"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T09:34:30Z"
      lastUpdateTime: "2026-12-25T09:34:30Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:34:30Z"
      lastUpdateTime: "2026-12-25T09:34:30Z"
      message: 'pods "quota-exceeded-78bdf86cdb-nlqfz" is forbidden: exceeded quota:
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
    creationTimestamp: "2026-12-25T09:34:30Z"
    generation: 1
    labels:
      app: quota-exceeded
      pod-template-hash: 78bdf86cdb
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-exceeded
      uid: 8a91e814-8ccb-4f58-9646-72c1a4cf5d31
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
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
    - lastTransitionTime: "2026-12-25T09:34:30Z"
      message: 'pods "quota-exceeded-78bdf86cdb-nlqfz" is forbidden: exceeded quota:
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
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: quota-exceeded
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5856"
    uid: 8a91e814-8ccb-4f58-9646-72c1a4cf5d31
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: Scaled up replica set quota-exceeded-78bdf86cdb from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: quota-exceeded.18f4756ef90ab060
    namespace: patched-quota-exceeded-x9ckn7
    uid: 4245325e-ae9c-49f9-9001-3f68a925f9c4
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5858"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-nlqfz" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: quota-exceeded-78bdf86cdb.18f4756f04219961
    namespace: patched-quota-exceeded-x9ckn7
    uid: ee8ac1ab-9d82-4bcb-95dc-c7a67ab067d6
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
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-6j6q7" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: quota-exceeded-78bdf86cdb.18f4756f09b1fa5a
    namespace: patched-quota-exceeded-x9ckn7
    uid: 1e270ffc-a438-4348-a57b-004df752def8
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-mdhkm" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: quota-exceeded-78bdf86cdb.18f4756f0b28c2b3
    namespace: patched-quota-exceeded-x9ckn7
    uid: a20fa9c4-d020-433e-9f73-9fbd744fbe6c
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-w2gbw" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: quota-exceeded-78bdf86cdb.18f4756f0c57eef6
    namespace: patched-quota-exceeded-x9ckn7
    uid: edd105e8-eda4-40a0-b3d7-34b135d4dc07
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-m9nvs" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: quota-exceeded-78bdf86cdb.18f4756f0eb9ecad
    namespace: patched-quota-exceeded-x9ckn7
    uid: 1978bbd5-69f6-402f-a59d-a31af6aaf4e4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-zqhqh" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: quota-exceeded-78bdf86cdb.18f4756f14229ac6
    namespace: patched-quota-exceeded-x9ckn7
    uid: 019f664a-c365-4737-96a4-850654f09f4d
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-wmlqh" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: quota-exceeded-78bdf86cdb.18f4756f1ecd23df
    namespace: patched-quota-exceeded-x9ckn7
    uid: f1b998ad-5125-4b40-b678-5847c741ff18
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-dbwkb" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: quota-exceeded-78bdf86cdb.18f4756f32ee74ed
    namespace: patched-quota-exceeded-x9ckn7
    uid: 5e7a498a-f38d-4030-8f42-67923a2d2fea
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-bkz84" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: quota-exceeded-78bdf86cdb.18f4756f5b0f8a48
    namespace: patched-quota-exceeded-x9ckn7
    uid: fc4b7544-48ad-4717-884a-6b4d32ac56f2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-x9ckn7
    resourceVersion: "5874"
    uid: 2509711b-83a5-42c1-95b8-898743cb891f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:51Z"
  message: '(combined from similar events): Error creating: pods "quota-exceeded-78bdf86cdb-fxm6v"
    is forbidden: exceeded quota: scratch-space, requested: requests.ephemeral-storage=2Mi,
    used: requests.ephemeral-storage=0, limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: quota-exceeded-78bdf86cdb.18f4756fa98b9f9c
    namespace: patched-quota-exceeded-x9ckn7
    uid: 11699c9e-7e80-4040-ab26-cc32b94d72f5
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
