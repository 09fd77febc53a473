apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-26T10:31:26Z"
    generation: 1
    name: quota-exceeded
    namespace: patched-quota-exceeded-szsmnw
    uid: 038fa575-3ea7-4481-9ea3-ff8e9fee38b3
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
          podstartup.test/role: patched
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:31:26Z"
      lastUpdateTime: "2026-12-26T10:31:26Z"
      message: Created new replica set "quota-exceeded-78bdf86cdb"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-26T10:31:26Z"
      lastUpdateTime: "2026-12-26T10:31:26Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:31:26Z"
      lastUpdateTime: "2026-12-26T10:31:26Z"
      message: 'pods "quota-exceeded-78bdf86cdb-sgrbj" is forbidden: exceeded quota:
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
    creationTimestamp: "2026-12-26T10:31:26Z"
    generation: 1
    labels:
      app: quota-exceeded
      pod-template-hash: 78bdf86cdb
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-exceeded
      uid: 038fa575-3ea7-4481-9ea3-ff8e9fee38b3
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: quota-exceeded
        pod-template-hash: 78bdf86cdb
    template:
      metadata:
        labels:
          app: quota-exceeded
          pod-template-hash: 78bdf86cdb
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
          podstartup.test/role: patched
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:31:26Z"
      message: 'pods "quota-exceeded-78bdf86cdb-sgrbj" is forbidden: exceeded quota:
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: quota-exceeded
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2858"
    uid: 038fa575-3ea7-4481-9ea3-ff8e9fee38b3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: Scaled up replica set quota-exceeded-78bdf86cdb from 0 to 1
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: quota-exceeded.18f4c71ee849d2ff
    namespace: patched-quota-exceeded-szsmnw
    uid: 476a68d9-50aa-4b35-9833-0e48ed2544dd
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2859"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-sgrbj" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: quota-exceeded-78bdf86cdb.18f4c71eea6b294d
    namespace: patched-quota-exceeded-szsmnw
    uid: 50b1b11b-c25d-4324-af1c-65400436dbdc
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-l4jxx" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: quota-exceeded-78bdf86cdb.18f4c71eed511f4f
    namespace: patched-quota-exceeded-szsmnw
    uid: f58383ce-e627-4a4f-873f-59541042705e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-mh8rz" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: quota-exceeded-78bdf86cdb.18f4c71eeea510bb
    namespace: patched-quota-exceeded-szsmnw
    uid: 772d3eba-df22-4d6a-8da7-d6214b17d763
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-h2r6p" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: quota-exceeded-78bdf86cdb.18f4c71eef163647
    namespace: patched-quota-exceeded-szsmnw
    uid: e80f2592-1175-407e-8bef-5acc6183d4e4
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-wkff2" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: quota-exceeded-78bdf86cdb.18f4c71ef01354ea
    namespace: patched-quota-exceeded-szsmnw
    uid: 38a24dbb-b96b-4ebb-9ea2-f618434c7deb
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-cm47w" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: quota-exceeded-78bdf86cdb.18f4c71ef5837148
    namespace: patched-quota-exceeded-szsmnw
    uid: 933fca91-492d-4a18-ab59-95d77f0c747b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-vzt49" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: quota-exceeded-78bdf86cdb.18f4c71f003e7b49
    namespace: patched-quota-exceeded-szsmnw
    uid: 75cc0870-ee3e-4084-9d93-499a8876d82c
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-d7dwz" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: quota-exceeded-78bdf86cdb.18f4c71f14700a69
    namespace: patched-quota-exceeded-szsmnw
    uid: 93d045eb-db80-4d19-9ad0-6b9c690f893e
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:28Z"
  message: 'Error creating: pods "quota-exceeded-78bdf86cdb-55cmx" is forbidden: exceeded
    quota: scratch-space, requested: requests.ephemeral-storage=2Mi, used: requests.ephemeral-storage=0,
    limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: quota-exceeded-78bdf86cdb.18f4c71f3b165406
    namespace: patched-quota-exceeded-szsmnw
    uid: 590919c6-b54c-4ff9-a561-c1998a9f4472
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:29Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: quota-exceeded-78bdf86cdb
    namespace: patched-quota-exceeded-szsmnw
    resourceVersion: "2871"
    uid: e13d425c-a57d-45d0-8c57-49a4f016b5c3
  kind: Event
  lastTimestamp: "2026-12-26T10:31:47Z"
  message: '(combined from similar events): Error creating: pods "quota-exceeded-78bdf86cdb-gklkt"
    is forbidden: exceeded quota: scratch-space, requested: requests.ephemeral-storage=2Mi,
    used: requests.ephemeral-storage=0, limited: requests.ephemeral-storage=1Mi'
  metadata:
    creationTimestamp: "2026-12-26T10:31:29Z"
    name: quota-exceeded-78bdf86cdb.18f4c71f87ba6d5f
    namespace: patched-quota-exceeded-szsmnw
    uid: 32aac1bf-17c1-4fee-a010-a352512fd46a
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
