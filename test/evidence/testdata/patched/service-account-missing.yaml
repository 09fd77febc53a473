apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-26T10:31:19Z"
    generation: 1
    name: service-account-missing
    namespace: patched-service-account-missing-z8qzs6
    uid: 9583dc4f-81cb-4066-9ee7-c2041a426485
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
          podstartup.test/role: patched
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: absent
        serviceAccountName: absent
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:31:19Z"
      lastUpdateTime: "2026-12-26T10:31:19Z"
      message: Created new replica set "service-account-missing-85c4b9b65f"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-26T10:31:19Z"
      lastUpdateTime: "2026-12-26T10:31:19Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:31:19Z"
      lastUpdateTime: "2026-12-26T10:31:19Z"
      message: 'pods "service-account-missing-85c4b9b65f-" is forbidden: error looking
        up service account patched-service-account-missing-z8qzs6/absent: serviceaccount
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
    creationTimestamp: "2026-12-26T10:31:19Z"
    generation: 1
    labels:
      app: service-account-missing
      pod-template-hash: 85c4b9b65f
    name: service-account-missing-85c4b9b65f
    namespace: patched-service-account-missing-z8qzs6
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: service-account-missing
      uid: 9583dc4f-81cb-4066-9ee7-c2041a426485
    uid: 7c6231ce-3033-4770-84fd-2a6b539a2792
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: service-account-missing
        pod-template-hash: 85c4b9b65f
    template:
      metadata:
        labels:
          app: service-account-missing
          pod-template-hash: 85c4b9b65f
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
          podstartup.test/role: patched
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: absent
        serviceAccountName: absent
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:31:19Z"
      message: 'pods "service-account-missing-85c4b9b65f-" is forbidden: error looking
        up service account patched-service-account-missing-z8qzs6/absent: serviceaccount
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
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: service-account-missing
    namespace: patched-service-account-missing-z8qzs6
    resourceVersion: "2231"
    uid: 9583dc4f-81cb-4066-9ee7-c2041a426485
  kind: Event
  lastTimestamp: "2026-12-26T10:31:19Z"
  message: Scaled up replica set service-account-missing-85c4b9b65f from 0 to 1
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    name: service-account-missing.18f4c71d3161e113
    namespace: patched-service-account-missing-z8qzs6
    uid: 35f98c78-e223-477f-a07d-5aa71569ee54
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: service-account-missing-85c4b9b65f
    namespace: patched-service-account-missing-z8qzs6
    resourceVersion: "2234"
    uid: 7c6231ce-3033-4770-84fd-2a6b539a2792
  kind: Event
  lastTimestamp: "2026-12-26T10:31:40Z"
  message: 'Error creating: pods "service-account-missing-85c4b9b65f-" is forbidden:
    error looking up service account patched-service-account-missing-z8qzs6/absent:
    serviceaccount "absent" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    name: service-account-missing-85c4b9b65f.18f4c71d3be60272
    namespace: patched-service-account-missing-z8qzs6
    uid: 291249fd-b33b-42f5-a3db-f3bc320c671f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
