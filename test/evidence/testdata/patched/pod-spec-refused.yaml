apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T08:35:22Z"
    generation: 1
    name: pod-spec-refused
    namespace: patched-pod-spec-refused-qhs4l7
    uid: c54959af-d340-4ce6-b7d6-75399f5a588f
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: pod-spec-refused
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: pod-spec-refused
      spec:
        containers:
        - command:
          - sleep
          - "3600"
          image: 'busybox:1.36 '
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
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T08:35:23Z"
      lastUpdateTime: "2026-12-25T08:35:23Z"
      message: Created new replica set "pod-spec-refused-b6c8794b5"
      reason: NewReplicaSetCreated
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T08:35:23Z"
      lastUpdateTime: "2026-12-25T08:35:23Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T08:35:23Z"
      lastUpdateTime: "2026-12-25T08:35:23Z"
      message: 'Pod "pod-spec-refused-b6c8794b5-hg6fd" is invalid: spec.containers[0].image:
        Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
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
    creationTimestamp: "2026-12-25T08:35:22Z"
    generation: 1
    labels:
      app: pod-spec-refused
      pod-template-hash: b6c8794b5
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: pod-spec-refused
      uid: c54959af-d340-4ce6-b7d6-75399f5a588f
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: pod-spec-refused
        pod-template-hash: b6c8794b5
    template:
      metadata:
        labels:
          app: pod-spec-refused
          pod-template-hash: b6c8794b5
      spec:
        containers:
        - command:
          - sleep
          - "3600"
          image: 'busybox:1.36 '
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
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T08:35:23Z"
      message: 'Pod "pod-spec-refused-b6c8794b5-hg6fd" is invalid: spec.containers[0].image:
        Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    observedGeneration: 1
    replicas: 0
    terminatingReplicas: 0
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: pod-spec-refused
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37722"
    uid: c54959af-d340-4ce6-b7d6-75399f5a588f
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: Scaled up replica set pod-spec-refused-b6c8794b5 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: pod-spec-refused.18f47234f73a2762
    namespace: patched-pod-spec-refused-qhs4l7
    uid: 3f9a0ad9-73b7-4423-b057-c44224cb1b9c
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37727"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-hg6fd" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: pod-spec-refused-b6c8794b5.18f472350256a907
    namespace: patched-pod-spec-refused-qhs4l7
    uid: 35050c0b-0093-46a7-bae3-4d05b2b22e44
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-xkndv" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: pod-spec-refused-b6c8794b5.18f472350668f91e
    namespace: patched-pod-spec-refused-qhs4l7
    uid: 42b9791a-ceaa-470a-b431-70125d30d458
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-ghqwg" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: pod-spec-refused-b6c8794b5.18f472350b0f9c53
    namespace: patched-pod-spec-refused-qhs4l7
    uid: 4ce85705-290b-4c77-bfa6-65caf73eb267
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-xh7g9" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: pod-spec-refused-b6c8794b5.18f4723510020914
    namespace: patched-pod-spec-refused-qhs4l7
    uid: cd92c5c0-bef4-4458-8d88-87f66684b753
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-dlgzm" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: pod-spec-refused-b6c8794b5.18f4723512d16d41
    namespace: patched-pod-spec-refused-qhs4l7
    uid: fbc181c8-b7e3-4240-9975-65474f71ae43
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-tktfr" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: pod-spec-refused-b6c8794b5.18f4723513d2e725
    namespace: patched-pod-spec-refused-qhs4l7
    uid: da07d0cd-2874-4f5f-a71f-8d65ec96cd3f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-4xwmd" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: pod-spec-refused-b6c8794b5.18f4723524d180d6
    namespace: patched-pod-spec-refused-qhs4l7
    uid: 135e65e3-a717-4542-9a85-57476d287231
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:24Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:24Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-p4wsv" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    name: pod-spec-refused-b6c8794b5.18f472353caac27a
    namespace: patched-pod-spec-refused-qhs4l7
    uid: 9333b2cd-ec36-48c0-9e8c-bbbc1a59cb3b
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:25Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:25Z"
  message: 'Error creating: Pod "pod-spec-refused-b6c8794b5-cz8x9" is invalid: spec.containers[0].image:
    Invalid value: "busybox:1.36 ": must not have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: pod-spec-refused-b6c8794b5.18f4723574727bf0
    namespace: patched-pod-spec-refused-qhs4l7
    uid: 301a2fdc-3d8d-4c8d-90a8-c58453ac2c36
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: pod-spec-refused-b6c8794b5
    namespace: patched-pod-spec-refused-qhs4l7
    resourceVersion: "37734"
    uid: f30e427d-bb5e-4aeb-ab4c-3bbf293f3a4e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:05Z"
  message: '(combined from similar events): Error creating: Pod "pod-spec-refused-b6c8794b5-xsq45"
    is invalid: spec.containers[0].image: Invalid value: "busybox:1.36 ": must not
    have leading or trailing whitespace'
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    name: pod-spec-refused-b6c8794b5.18f47235c99a5f07
    namespace: patched-pod-spec-refused-qhs4l7
    uid: 9ff2c8ae-5f89-4493-a2f9-1eb140701b24
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
kind: List
metadata: {}
