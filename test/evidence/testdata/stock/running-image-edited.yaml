apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:30Z"
    generation: 2
    name: running-image-edited
    namespace: stock-running-image-edited-dkxs9n
    uid: 3111df35-26a6-4499-ae25-b33fefcc3b9c
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vz4q7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 1
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-vz4q7
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:32Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:30Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:30Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5df134ca0d09a9d9c3ee48a5764c86ec114dcf0864837a9d8b63a8cf60605163
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://5df134ca0d09a9d9c3ee48a5764c86ec114dcf0864837a9d8b63a8cf60605163
          exitCode: 137
          finishedAt: "2026-12-26T10:30:37Z"
          reason: Error
          startedAt: "2026-12-26T10:30:33Z"
      name: main
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vz4q7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.7
    podIPs:
    - ip: 10.244.0.7
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-26T10:30:30Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-dkxs9n
    resourceVersion: "464"
    uid: 3111df35-26a6-4499-ae25-b33fefcc3b9c
  kind: Event
  lastTimestamp: "2026-12-26T10:30:30Z"
  message: Successfully assigned stock-running-image-edited-dkxs9n/running-image-edited
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:30Z"
    name: running-image-edited.18f4c711d3b91fdd
    namespace: stock-running-image-edited-dkxs9n
    uid: 95aa732e-c99e-41ed-8faa-299d01bb86ae
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-dkxs9n
    resourceVersion: "477"
    uid: 3111df35-26a6-4499-ae25-b33fefcc3b9c
  kind: Event
  lastTimestamp: "2026-12-26T10:30:32Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:32Z"
    name: running-image-edited.18f4c712545b537e
    namespace: stock-running-image-edited-dkxs9n
    uid: b19c16e4-aee6-41c4-9371-fafa4c02d17c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-dkxs9n
    resourceVersion: "477"
    uid: 3111df35-26a6-4499-ae25-b33fefcc3b9c
  kind: Event
  lastTimestamp: "2026-12-26T10:30:32Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:33Z"
    name: running-image-edited.18f4c7125cbbb119
    namespace: stock-running-image-edited-dkxs9n
    uid: 99817c63-d457-4e4d-bc55-19868a6b6de7
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-dkxs9n
    resourceVersion: "477"
    uid: 3111df35-26a6-4499-ae25-b33fefcc3b9c
  kind: Event
  lastTimestamp: "2026-12-26T10:30:33Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:33Z"
    name: running-image-edited.18f4c7127f26ceb8
    namespace: stock-running-image-edited-dkxs9n
    uid: d24842cc-8f41-40c3-a0fb-ceb2a5cf1cdd
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-dkxs9n
    resourceVersion: "477"
    uid: 3111df35-26a6-4499-ae25-b33fefcc3b9c
  kind: Event
  lastTimestamp: "2026-12-26T10:30:35Z"
  message: Container main definition changed, will be restarted
  metadata:
    creationTimestamp: "2026-12-26T10:30:35Z"
    name: running-image-edited.18f4c712f4e5be3b
    namespace: stock-running-image-edited-dkxs9n
    uid: 32f7049a-b5e6-42a1-ab2f-5242832dd88a
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-dkxs9n
    resourceVersion: "477"
    uid: 3111df35-26a6-4499-ae25-b33fefcc3b9c
  kind: Event
  lastTimestamp: "2026-12-26T10:31:04Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-26T10:30:38Z"
    name: running-image-edited.18f4c7137b592601
    namespace: stock-running-image-edited-dkxs9n
    uid: b0dbf049-f6af-4457-bc03-bb3955c15f63
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-dkxs9n
    resourceVersion: "477"
    uid: 3111df35-26a6-4499-ae25-b33fefcc3b9c
  kind: Event
  lastTimestamp: "2026-12-26T10:31:04Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-26T10:30:38Z"
    name: running-image-edited.18f4c7137bd415a2
    namespace: stock-running-image-edited-dkxs9n
    uid: de5fbea0-c18b-4b47-b430-2385d289f850
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
