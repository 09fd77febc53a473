apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-26T10:30:42Z"
    generation: 1
    name: quota-exceeded
    namespace: stock-quota-exceeded-679nw4
    uid: b5bdaf47-c11f-49a1-b9f7-144a50b6227d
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
    - lastTransitionTime: "2026-12-26T10:30:42Z"
      lastUpdateTime: "2026-12-26T10:30:42Z"
      message: Created new replica set "quota-exceeded-7bb746c695"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-26T10:30:42Z"
      lastUpdateTime: "2026-12-26T10:30:42Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:30:42Z"
      lastUpdateTime: "2026-12-26T10:30:42Z"
      message: 'pods "quota-exceeded-7bb746c695-sxxgz" is forbidden: exceeded quota:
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
    creationTimestamp: "2026-12-26T10:30:42Z"
    generation: 1
    labels:
      app: quota-exceeded
      pod-template-hash: 7bb746c695
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-exceeded
      uid: b5bdaf47-c11f-49a1-b9f7-144a50b6227d
    uid: e5add627-6932-4f6d-8d93-de4563687c69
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
    - lastTransitionTime: "2026-12-26T10:30:42Z"
      message: 'pods "quota-exceeded-7bb746c695-sxxgz" is forbidden: exceeded quota:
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
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: quota-exceeded
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1360"
    uid: b5bdaf47-c11f-49a1-b9f7-144a50b6227d
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: Scaled up replica set quota-exceeded-7bb746c695 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: quota-exceeded.18f4c71498974a0e
    namespace: stock-quota-exceeded-679nw4
    uid: 06f433ba-3c01-4bbd-a311-a9ae986c6755
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1362"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-sxxgz" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: quota-exceeded-7bb746c695.18f4c7149eeaeb75
    namespace: stock-quota-exceeded-679nw4
    uid: d3f205d1-dba5-4bc3-82a2-b922551d5812
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-l2qpb" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: quota-exceeded-7bb746c695.18f4c714a0d9f34c
    namespace: stock-quota-exceeded-679nw4
    uid: 833e89c0-6bc4-4a10-b5d8-4fc6a5b239e4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-7xj6l" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: quota-exceeded-7bb746c695.18f4c714a266e449
    namespace: stock-quota-exceeded-679nw4
    uid: 404aba7f-1010-4368-9afb-d69340910a47
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-5vvh7" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: quota-exceeded-7bb746c695.18f4c714a612e54f
    namespace: stock-quota-exceeded-679nw4
    uid: f064b846-49c3-45ff-83d1-3724b3377bca
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-qfn6q" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: quota-exceeded-7bb746c695.18f4c714a9923cad
    namespace: stock-quota-exceeded-679nw4
    uid: 44ac8a50-49b8-430e-90bf-327f29cb8613
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-jktfb" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: quota-exceeded-7bb746c695.18f4c714abbce565
    namespace: stock-quota-exceeded-679nw4
    uid: e709befc-835d-483d-aa6c-0cfc718ef9cf
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-fgx4j" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: quota-exceeded-7bb746c695.18f4c714af686ed3
    namespace: stock-quota-exceeded-679nw4
    uid: 0edeb71a-a753-4220-8330-49a2faeebcb6
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:43Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-xrf76" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: quota-exceeded-7bb746c695.18f4c714c3548aa0
    namespace: stock-quota-exceeded-679nw4
    uid: 2f45d761-5ff5-4762-b3b7-f43937ea0522
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:30:43Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-4jjj2" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: quota-exceeded-7bb746c695.18f4c714ea850669
    namespace: stock-quota-exceeded-679nw4
    uid: 6dc18b70-caef-4e19-b039-bdcbf2d59153
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:45Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-679nw4
    resourceVersion: "1370"
    uid: e5add627-6932-4f6d-8d93-de4563687c69
  kind: Event
  lastTimestamp: "2026-12-26T10:31:03Z"
  message: '(combined from similar events): Error creating: pods "quota-exceeded-7bb746c695-g9xwk"
    is forbidden: exceeded quota: scratch-space, requested: requests.ephemeral-storage=2Mi,
    used: requests.ephemeral-storage=0, limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:30:45Z"
    name: quota-exceeded-7bb746c695.18f4c7153737e720
    namespace: stock-quota-exceeded-679nw4
    uid: 53c16b3b-660a-463a-b6ab-e6373c6f52fe
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
