apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:33:43Z"
    generation: 1
    name: service-account-missing
    namespace: stock-service-account-missing-bgbkz7
    uid: ca0a3ab4-ffc4-4cc0-b00c-b7fdb6f42d63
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
    - lastTransitionTime: "2026-12-25T09:33:43Z"
      lastUpdateTime: "2026-12-25T09:33:43Z"
      message: Created new replica set "service-account-missing-bb6c9c6d6"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T09:33:43Z"
      lastUpdateTime: "2026-12-25T09:33:43Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:33:43Z"
      lastUpdateTime: "2026-12-25T09:33:43Z"
      message: 'pods "service-account-missing-bb6c9c6d6-" is forbidden: error looking
        up service account stock-service-account-missing-bgbkz7/absent: serviceaccount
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
    creationTimestamp: "2026-12-25T09:33:43Z"
    generation: 1
    labels:
      app: service-account-missing
      pod-template-hash: bb6c9c6d6
    name: service-account-missing-bb6c9c6d6
    namespace: stock-service-account-missing-bgbkz7
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: service-account-missing
      uid: ca0a3ab4-ffc4-4cc0-b00c-b7fdb6f42d63
    uid: f2cafad8-86ca-464e-89c5-c34ea0fa3037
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
    - lastTransitionTime: "2026-12-25T09:33:43Z"
      message: 'pods "service-account-missing-bb6c9c6d6-" is forbidden: error looking
        up service account stock-service-account-missing-bgbkz7/absent: serviceaccount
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
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: service-account-missing
    namespace: stock-service-account-missing-bgbkz7
    resourceVersion: "4588"
    uid: ca0a3ab4-ffc4-4cc0-b00c-b7fdb6f42d63
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Scaled up replica set service-account-missing-bb6c9c6d6 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: service-account-missing.18f47563f3900029
    namespace: stock-service-account-missing-bgbkz7
    uid: a0f28d1e-1421-4189-a4cd-9aef5872efbd
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: service-account-missing-bb6c9c6d6
    namespace: stock-service-account-missing-bgbkz7
    resourceVersion: "4590"
    uid: f2cafad8-86ca-464e-89c5-c34ea0fa3037
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: 'Error creating: pods "service-account-missing-bb6c9c6d6-" is forbidden:
    error looking up service account stock-service-account-missing-bgbkz7/absent:
    serviceaccount "absent" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: service-account-missing-bb6c9c6d6.18f47563f8fd551e
    namespace: stock-service-account-missing-bgbkz7
    uid: 80e70545-9585-42e7-b413-7a1282319e32
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
