apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:10:33Z"
    generation: 1
    name: quota-exceeded
    namespace: stock-quota-exceeded-przv8l
    uid: 88edb278-841d-4cf3-8599-c4b851bed4df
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
    - lastTransitionTime: "2026-12-25T08:10:33Z"
      lastUpdateTime: "2026-12-25T08:10:33Z"
      message: Created new replica set "quota-exceeded-7bb746c695"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:10:34Z"
      lastUpdateTime: "2026-12-25T08:10:34Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:10:33Z"
      lastUpdateTime: "2026-12-25T08:10:33Z"
      message: 'pods "quota-exceeded-7bb746c695-5dzw4" is forbidden: exceeded quota:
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
    creationTimestamp: "2026-12-25T08:10:33Z"
    generation: 1
    labels:
      app: quota-exceeded
      pod-template-hash: 7bb746c695
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-exceeded
      uid: 88edb278-841d-4cf3-8599-c4b851bed4df
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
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
    - lastTransitionTime: "2026-12-25T08:10:33Z"
      message: 'pods "quota-exceeded-7bb746c695-5dzw4" is forbidden: exceeded quota:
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
  firstTimestamp: "2026-12-25T08:10:33Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: quota-exceeded
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12371"
    uid: 88edb278-841d-4cf3-8599-c4b851bed4df
  kind: Event
  lastTimestamp: "2026-12-25T08:10:33Z"
  message: Scaled up replica set quota-exceeded-7bb746c695 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:10:33Z"
    name: quota-exceeded.18f470da2efe033e
    namespace: stock-quota-exceeded-przv8l
    uid: 0efd3ac2-3459-40c8-a2b3-9248a4118478
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:33Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12382"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:33Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-5dzw4" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:33Z"
    name: quota-exceeded-7bb746c695.18f470da39e6d229
    namespace: stock-quota-exceeded-przv8l
    uid: 003f99bb-d199-4d1f-9a1e-bcc96075618c
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:34Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-6f8q9" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:34Z"
    name: quota-exceeded-7bb746c695.18f470da750d9486
    namespace: stock-quota-exceeded-przv8l
    uid: 275f67cf-4c16-40a3-82ab-d7a0677c567a
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:34Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-xrfmf" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    name: quota-exceeded-7bb746c695.18f470da77d45ab6
    namespace: stock-quota-exceeded-przv8l
    uid: b88ef535-d161-4a51-9469-8d26f971ba1d
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:34Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-wmtz2" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    name: quota-exceeded-7bb746c695.18f470da7b6a4884
    namespace: stock-quota-exceeded-przv8l
    uid: ec87e201-d679-4b19-9d4c-5e38d0237e1b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:35Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-6whlk" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    name: quota-exceeded-7bb746c695.18f470da880e503e
    namespace: stock-quota-exceeded-przv8l
    uid: 795b16ae-ec5c-46a9-a8d4-c483a74a98e9
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:35Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-hf7dt" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    name: quota-exceeded-7bb746c695.18f470da89e958e7
    namespace: stock-quota-exceeded-przv8l
    uid: c75eae4f-c69c-4092-bbf9-dc6d96543065
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:35Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-mn85t" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    name: quota-exceeded-7bb746c695.18f470da93140e35
    namespace: stock-quota-exceeded-przv8l
    uid: f6b1c3ad-e160-4764-a7ca-793fd70437f8
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:35Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-h4bz9" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    name: quota-exceeded-7bb746c695.18f470dab0fd2715
    namespace: stock-quota-exceeded-przv8l
    uid: d192a290-8660-46a1-9b77-db76d74c14b2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:36Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:10:36Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-w8dv9" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    name: quota-exceeded-7bb746c695.18f470dada1dec2e
    namespace: stock-quota-exceeded-przv8l
    uid: 9e76b86f-18d1-4347-a85e-062bcb5fcab2
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-przv8l
    resourceVersion: "12399"
    uid: 8fab2248-d9e1-4be6-81b5-a78a7a1c19e8
  kind: Event
  lastTimestamp: "2026-12-25T08:11:16Z"
  message: '(combined from similar events): Error creating: pods "quota-exceeded-7bb746c695-d8z9s"
    is forbidden: exceeded quota: scratch-space, requested: requests.ephemeral-storage=2Mi,
    used: requests.ephemeral-storage=0, limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:10:38Z"
    name: quota-exceeded-7bb746c695.18f470db311552f6
    namespace: stock-quota-exceeded-przv8l
    uid: 8503ef06-fe08-4926-9818-da5e34248d29
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
