apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:35:40Z"
    generation: 1
    name: service-account-missing
    namespace: patched-service-account-missing-98kfzf
    uid: 287d8d31-b18c-4ca1-91ce-2bc9d4f68c01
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
    - lastTransitionTime: "2026-12-25T08:35:40Z"
      lastUpdateTime: "2026-12-25T08:35:40Z"
      message: Created new replica set "service-account-missing-85c4b9b65f"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:35:40Z"
      lastUpdateTime: "2026-12-25T08:35:40Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:35:40Z"
      lastUpdateTime: "2026-12-25T08:35:40Z"
      message: 'pods "service-account-missing-85c4b9b65f-" is forbidden: error looking
        up service account patched-service-account-missing-98kfzf/absent: serviceaccount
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
    creationTimestamp: "2026-12-25T08:35:40Z"
    generation: 1
    labels:
      app: service-account-missing
      pod-template-hash: 85c4b9b65f
    name: service-account-missing-85c4b9b65f
    namespace: patched-service-account-missing-98kfzf
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: service-account-missing
      uid: 287d8d31-b18c-4ca1-91ce-2bc9d4f68c01
    uid: e5c9e8b5-e6e4-4fb1-9e52-a7911a9b3869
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
    - lastTransitionTime: "2026-12-25T08:35:40Z"
      message: 'pods "service-account-missing-85c4b9b65f-" is forbidden: error looking
        up service account patched-service-account-missing-98kfzf/absent: serviceaccount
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
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: service-account-missing
    namespace: patched-service-account-missing-98kfzf
    resourceVersion: "38158"
    uid: 287d8d31-b18c-4ca1-91ce-2bc9d4f68c01
  kind: Event
  lastTimestamp: "2026-12-25T08:35:40Z"
  message: Scaled up replica set service-account-missing-85c4b9b65f from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: service-account-missing.18f472390d9b9d20
    namespace: patched-service-account-missing-98kfzf
    uid: 74383d03-7130-4614-9261-1f2036448800
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 11
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: service-account-missing-85c4b9b65f
    namespace: patched-service-account-missing-98kfzf
    resourceVersion: "38162"
    uid: e5c9e8b5-e6e4-4fb1-9e52-a7911a9b3869
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Error creating: pods "service-account-missing-85c4b9b65f-" is forbidden:
    error looking up service account patched-service-account-missing-98kfzf/absent:
    serviceaccount "absent" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: service-account-missing-85c4b9b65f.18f472391aaa6331
    namespace: patched-service-account-missing-98kfzf
    uid: a069eead-2f11-4437-a4cf-d60471c87207
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
