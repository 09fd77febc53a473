apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:12:10Z"
    generation: 1
    name: service-account-missing
    namespace: patched-service-account-missing-mcz4zj
    uid: 2c511982-3813-47d4-8891-a2349598809d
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
    - lastTransitionTime: "2026-12-25T08:12:11Z"
      lastUpdateTime: "2026-12-25T08:12:11Z"
      message: Created new replica set "service-account-missing-85c4b9b65f"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:12:12Z"
      lastUpdateTime: "2026-12-25T08:12:12Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:12:12Z"
      lastUpdateTime: "2026-12-25T08:12:12Z"
      message: 'pods "service-account-missing-85c4b9b65f-" is forbidden: error looking
        up service account patched-service-account-missing-mcz4zj/absent: serviceaccount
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
    creationTimestamp: "2026-12-25T08:12:11Z"
    generation: 1
    labels:
      app: service-account-missing
      pod-template-hash: 85c4b9b65f
    name: service-account-missing-85c4b9b65f
    namespace: patched-service-account-missing-mcz4zj
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: service-account-missing
      uid: 2c511982-3813-47d4-8891-a2349598809d
    uid: b52ac2fc-f769-41d7-967f-942ccae8b6dc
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
    - lastTransitionTime: "2026-12-25T08:12:12Z"
      message: 'pods "service-account-missing-85c4b9b65f-" is forbidden: error looking
        up service account patched-service-account-missing-mcz4zj/absent: serviceaccount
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
  firstTimestamp: "2026-12-25T08:12:11Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: service-account-missing
    namespace: patched-service-account-missing-mcz4zj
    resourceVersion: "14524"
    uid: 2c511982-3813-47d4-8891-a2349598809d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:11Z"
  message: Scaled up replica set service-account-missing-85c4b9b65f from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    name: service-account-missing.18f470f1136c752d
    namespace: patched-service-account-missing-mcz4zj
    uid: 0ccfafd2-a552-4d1b-836c-9869fc79cc5d
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 14
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: service-account-missing-85c4b9b65f
    namespace: patched-service-account-missing-mcz4zj
    resourceVersion: "14529"
    uid: b52ac2fc-f769-41d7-967f-942ccae8b6dc
  kind: Event
  lastTimestamp: "2026-12-25T08:12:54Z"
  message: 'Error creating: pods "service-account-missing-85c4b9b65f-" is forbidden:
    error looking up service account patched-service-account-missing-mcz4zj/absent:
    serviceaccount "absent" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: service-account-missing-85c4b9b65f.18f470f14e213d0d
    namespace: patched-service-account-missing-mcz4zj
    uid: 7385a9bd-6998-4e78-aa28-404f62d83c30
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
