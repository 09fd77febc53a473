apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T09:34:35Z"
    generation: 1
    name: service-account-missing
    namespace: patched-service-account-missing-65zcp2
    uid: 78deadd9-47c0-43f9-a58e-c227435e74fa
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
    - lastTransitionTime: "2026-12-25T09:34:35Z"
      lastUpdateTime: "2026-12-25T09:34:35Z"
      message: Created new replica set "service-account-missing-85c4b9b65f"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T09:34:35Z"
      lastUpdateTime: "2026-12-25T09:34:35Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T09:34:35Z"
      lastUpdateTime: "2026-12-25T09:34:35Z"
      message: 'pods "service-account-missing-85c4b9b65f-" is forbidden: error looking
        up service account patched-service-account-missing-65zcp2/absent: serviceaccount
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
    creationTimestamp: "2026-12-25T09:34:35Z"
    generation: 1
    labels:
      app: service-account-missing
      pod-template-hash: 85c4b9b65f
    name: service-account-missing-85c4b9b65f
    namespace: patched-service-account-missing-65zcp2
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: service-account-missing
      uid: 78deadd9-47c0-43f9-a58e-c227435e74fa
    uid: c3d15637-671d-4112-845a-fec085f1a764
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
    - lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'pods "service-account-missing-85c4b9b65f-" is forbidden: error looking
        up service account patched-service-account-missing-65zcp2/absent: serviceaccount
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: service-account-missing
    namespace: patched-service-account-missing-65zcp2
    resourceVersion: "6162"
    uid: 78deadd9-47c0-43f9-a58e-c227435e74fa
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Scaled up replica set service-account-missing-85c4b9b65f from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: service-account-missing.18f47570036321ba
    namespace: patched-service-account-missing-65zcp2
    uid: b5068609-e00b-4ed4-a905-deea9da6bea4
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 13
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: service-account-missing-85c4b9b65f
    namespace: patched-service-account-missing-65zcp2
    resourceVersion: "6164"
    uid: c3d15637-671d-4112-845a-fec085f1a764
  kind: Event
  lastTimestamp: "2026-12-25T09:34:56Z"
  message: 'Error creating: pods "service-account-missing-85c4b9b65f-" is forbidden:
    error looking up service account patched-service-account-missing-65zcp2/absent:
    serviceaccount "absent" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: service-account-missing-85c4b9b65f.18f475700c62f86a
    namespace: patched-service-account-missing-65zcp2
    uid: 487f0c2f-9656-4214-808b-05cb7de5bb7d
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
