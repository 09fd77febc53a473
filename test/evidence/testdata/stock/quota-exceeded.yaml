apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    name: quota-exceeded
    namespace: stock-quota-exceeded-hqqwtb
    uid: 4748d37e-5228-4421-a53f-3b9fa7a5514f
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
    - lastTransitionTime: "2026-12-25T08:34:15Z"
      lastUpdateTime: "2026-12-25T08:34:15Z"
      message: Created new replica set "quota-exceeded-7bb746c695"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:34:16Z"
      lastUpdateTime: "2026-12-25T08:34:16Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:34:15Z"
      lastUpdateTime: "2026-12-25T08:34:15Z"
      message: 'pods "quota-exceeded-7bb746c695-9kfwd" is forbidden: exceeded quota:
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
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    labels:
      app: quota-exceeded
      pod-template-hash: 7bb746c695
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-exceeded
      uid: 4748d37e-5228-4421-a53f-3b9fa7a5514f
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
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
    - lastTransitionTime: "2026-12-25T08:34:15Z"
      message: 'pods "quota-exceeded-7bb746c695-9kfwd" is forbidden: exceeded quota:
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
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: quota-exceeded
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36185"
    uid: 4748d37e-5228-4421-a53f-3b9fa7a5514f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: Scaled up replica set quota-exceeded-7bb746c695 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: quota-exceeded.18f472255784b1f0
    namespace: stock-quota-exceeded-hqqwtb
    uid: 41883336-d796-4bc2-93c2-540f7aedbd1f
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36188"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-9kfwd" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: quota-exceeded-7bb746c695.18f472255aa01271
    namespace: stock-quota-exceeded-hqqwtb
    uid: 139f5323-c301-4db9-a002-ba0bab5a6740
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-nlj9r" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: quota-exceeded-7bb746c695.18f4722561d61c40
    namespace: stock-quota-exceeded-hqqwtb
    uid: a8556b70-e617-44e9-ad33-98637d4a609d
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-92qrn" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: quota-exceeded-7bb746c695.18f47225653eaea0
    namespace: stock-quota-exceeded-hqqwtb
    uid: 31c15f03-44de-4f70-babe-064d8a0b89c4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-mwt8r" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: quota-exceeded-7bb746c695.18f47225687a0b40
    namespace: stock-quota-exceeded-hqqwtb
    uid: a10c9f46-c418-402e-9b4f-77be96496fbf
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-nq2fc" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: quota-exceeded-7bb746c695.18f472256afaeedb
    namespace: stock-quota-exceeded-hqqwtb
    uid: 00e428af-06fe-4307-81d7-5146c9ed59b1
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-xph2j" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: quota-exceeded-7bb746c695.18f472256b9eb517
    namespace: stock-quota-exceeded-hqqwtb
    uid: 8f0a746b-5bd3-49be-bf58-9c9d8717901e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-s5zg5" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: quota-exceeded-7bb746c695.18f472257137ce6b
    namespace: stock-quota-exceeded-hqqwtb
    uid: ffae2edd-e010-4ebe-897c-10ff94ff078c
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-vrx67" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: quota-exceeded-7bb746c695.18f4722585d30e2e
    namespace: stock-quota-exceeded-hqqwtb
    uid: 54c9b758-9678-49f5-883d-7e595eedfea8
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:17Z"
  message: 'Error creating: pods "quota-exceeded-7bb746c695-zfvbd" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: quota-exceeded-7bb746c695.18f47225ada3431f
    namespace: stock-quota-exceeded-hqqwtb
    uid: 065c5c4a-a8b0-4b0a-ba9e-90a4cd522016
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-7bb746c695
    namespace: stock-quota-exceeded-hqqwtb
    resourceVersion: "36194"
    uid: bf678797-86a3-49c4-8f3c-3fde0a1a490a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:57Z"
  message: '(combined from similar events): Error creating: pods "quota-exceeded-7bb746c695-84x8l"
    is forbidden: exceeded quota: scratch-space, requested: requests.ephemeral-storage=2Mi,
    used: requests.ephemeral-storage=0, limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: quota-exceeded-7bb746c695.18f47225fcac85ce
    namespace: stock-quota-exceeded-hqqwtb
    uid: 1e177630-7670-4d6a-bf5c-ce31db614d12
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
