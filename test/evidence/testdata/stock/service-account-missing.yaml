apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:10:46Z"
    generation: 1
    name: service-account-missing
    namespace: stock-service-account-missing-rmwgpc
    uid: 245cdc5f-9698-4b6f-85d7-79022a58df91
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: service-account-missing
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: service-account-missing
      spec:
        containers:
        - command:
          - sleep
          - "3600"
          image: busybox:1.36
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
        serviceAccount: absent
        serviceAccountName: absent
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T08:10:46Z"
      lastUpdateTime: "2026-12-25T08:10:46Z"
      message: Created new replica set "service-account-missing-bb6c9c6d6"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:10:47Z"
      lastUpdateTime: "2026-12-25T08:10:47Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:10:47Z"
      lastUpdateTime: "2026-12-25T08:10:47Z"
      message: 'pods "service-account-missing-bb6c9c6d6-" is forbidden: error looking
        up service account stock-service-account-missing-rmwgpc/absent: serviceaccount
        "absent" not found'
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
    creationTimestamp: "2026-12-25T08:10:46Z"
    generation: 1
    labels:
      app: service-account-missing
      pod-template-hash: bb6c9c6d6
    name: service-account-missing-bb6c9c6d6
    namespace: stock-service-account-missing-rmwgpc
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: service-account-missing
      uid: 245cdc5f-9698-4b6f-85d7-79022a58df91
    uid: 63a103ae-60af-4742-b00b-39bd3e3f7377
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: service-account-missing
        pod-template-hash: bb6c9c6d6
    template:
      metadata:
        labels:
          app: service-account-missing
          pod-template-hash: bb6c9c6d6
      spec:
        containers:
        - command:
          - sleep
          - "3600"
          image: busybox:1.36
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
        serviceAccount: absent
        serviceAccountName: absent
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T08:10:47Z"
      message: 'pods "service-account-missing-bb6c9c6d6-" is forbidden: error looking
        up service account stock-service-account-missing-rmwgpc/absent: serviceaccount
        "absent" not found'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
    terminatingReplicas: 0
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:46Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: service-account-missing
    namespace: stock-service-account-missing-rmwgpc
    resourceVersion: "12787"
    uid: 245cdc5f-9698-4b6f-85d7-79022a58df91
  kind: Event
  lastTimestamp: "2026-12-25T08:10:46Z"
  message: Scaled up replica set service-account-missing-bb6c9c6d6 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:10:46Z"
    name: service-account-missing.18f470dd3ab70b0c
    namespace: stock-service-account-missing-rmwgpc
    uid: cad8e4ae-23d4-4dab-97fb-e219f342c9b9
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 14
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:47Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: service-account-missing-bb6c9c6d6
    namespace: stock-service-account-missing-rmwgpc
    resourceVersion: "12796"
    uid: 63a103ae-60af-4742-b00b-39bd3e3f7377
  kind: Event
  lastTimestamp: "2026-12-25T08:11:30Z"
  message: 'Error creating: pods "service-account-missing-bb6c9c6d6-" is forbidden:
    error looking up service account stock-service-account-missing-rmwgpc/absent:
    serviceaccount "absent" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:47Z"
    name: service-account-missing-bb6c9c6d6.18f470dd55999cd5
    namespace: stock-service-account-missing-rmwgpc
    uid: 92e51b9a-6efd-48eb-97ae-6292039c351d
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
