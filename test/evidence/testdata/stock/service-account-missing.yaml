apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:34:21Z"
    generation: 1
    name: service-account-missing
    namespace: stock-service-account-missing-cj2skk
    uid: a3f44570-a580-44bd-9680-d6aa1a3dd29e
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
    - lastTransitionTime: "2026-12-25T08:34:22Z"
      lastUpdateTime: "2026-12-25T08:34:22Z"
      message: Created new replica set "service-account-missing-bb6c9c6d6"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:34:22Z"
      lastUpdateTime: "2026-12-25T08:34:22Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:34:22Z"
      lastUpdateTime: "2026-12-25T08:34:22Z"
      message: 'pods "service-account-missing-bb6c9c6d6-" is forbidden: error looking
        up service account stock-service-account-missing-cj2skk/absent: serviceaccount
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
    creationTimestamp: "2026-12-25T08:34:21Z"
    generation: 1
    labels:
      app: service-account-missing
      pod-template-hash: bb6c9c6d6
    name: service-account-missing-bb6c9c6d6
    namespace: stock-service-account-missing-cj2skk
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: service-account-missing
      uid: a3f44570-a580-44bd-9680-d6aa1a3dd29e
    uid: 16a7195a-8f96-4777-8f63-449d971d41bc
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
    - lastTransitionTime: "2026-12-25T08:34:22Z"
      message: 'pods "service-account-missing-bb6c9c6d6-" is forbidden: error looking
        up service account stock-service-account-missing-cj2skk/absent: serviceaccount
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
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: service-account-missing
    namespace: stock-service-account-missing-cj2skk
    resourceVersion: "36480"
    uid: a3f44570-a580-44bd-9680-d6aa1a3dd29e
  kind: Event
  lastTimestamp: "2026-12-25T08:34:22Z"
  message: Scaled up replica set service-account-missing-bb6c9c6d6 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: service-account-missing.18f47226c46bc0fe
    namespace: stock-service-account-missing-cj2skk
    uid: 41c171a7-3402-426b-960e-35069f7d009b
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: service-account-missing-bb6c9c6d6
    namespace: stock-service-account-missing-cj2skk
    resourceVersion: "36482"
    uid: 16a7195a-8f96-4777-8f63-449d971d41bc
  kind: Event
  lastTimestamp: "2026-12-25T08:34:43Z"
  message: 'Error creating: pods "service-account-missing-bb6c9c6d6-" is forbidden:
    error looking up service account stock-service-account-missing-cj2skk/absent:
    serviceaccount "absent" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: service-account-missing-bb6c9c6d6.18f47226ceed95a4
    namespace: stock-service-account-missing-cj2skk
    uid: 7badda44-ec84-4788-91d8-7a88c100ad81
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
