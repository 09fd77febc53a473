apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-26T10:30:34Z"
    generation: 1
    name: service-account-missing
    namespace: stock-service-account-missing-ctqwkd
    uid: c9855267-b677-40bb-8310-9cf925489e96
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
    - lastTransitionTime: "2026-12-26T10:30:34Z"
      lastUpdateTime: "2026-12-26T10:30:34Z"
      message: Created new replica set "service-account-missing-bb6c9c6d6"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-26T10:30:34Z"
      lastUpdateTime: "2026-12-26T10:30:34Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:30:34Z"
      lastUpdateTime: "2026-12-26T10:30:34Z"
      message: 'pods "service-account-missing-bb6c9c6d6-" is forbidden: error looking
        up service account stock-service-account-missing-ctqwkd/absent: serviceaccount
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
    creationTimestamp: "2026-12-26T10:30:34Z"
    generation: 1
    labels:
      app: service-account-missing
      pod-template-hash: bb6c9c6d6
    name: service-account-missing-bb6c9c6d6
    namespace: stock-service-account-missing-ctqwkd
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: service-account-missing
      uid: c9855267-b677-40bb-8310-9cf925489e96
    uid: 86bfd2e7-0801-4ec5-9d76-f0180b5d017d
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
    - lastTransitionTime: "2026-12-26T10:30:34Z"
      message: 'pods "service-account-missing-bb6c9c6d6-" is forbidden: error looking
        up service account stock-service-account-missing-ctqwkd/absent: serviceaccount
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
  firstTimestamp: "2026-12-26T10:30:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: service-account-missing
    namespace: stock-service-account-missing-ctqwkd
    resourceVersion: "703"
    uid: c9855267-b677-40bb-8310-9cf925489e96
  kind: Event
  lastTimestamp: "2026-12-26T10:30:34Z"
  message: Scaled up replica set service-account-missing-bb6c9c6d6 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-26T10:30:34Z"
    name: service-account-missing.18f4c712a7ee5459
    namespace: stock-service-account-missing-ctqwkd
    uid: 38bc2253-7910-480f-80d1-b9b1b152a0d5
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:34Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: service-account-missing-bb6c9c6d6
    namespace: stock-service-account-missing-ctqwkd
    resourceVersion: "712"
    uid: 86bfd2e7-0801-4ec5-9d76-f0180b5d017d
  kind: Event
  lastTimestamp: "2026-12-26T10:30:55Z"
  message: 'Error creating: pods "service-account-missing-bb6c9c6d6-" is forbidden:
    error looking up service account stock-service-account-missing-ctqwkd/absent:
    serviceaccount "absent" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:30:34Z"
    name: service-account-missing-bb6c9c6d6.18f4c712b7b9cb3d
    namespace: stock-service-account-missing-ctqwkd
    uid: f932ac34-6115-4fc0-b24d-40ac76724e65
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
