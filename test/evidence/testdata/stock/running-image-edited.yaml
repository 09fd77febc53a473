apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:42Z"
    generation: 2
    name: running-image-edited
    namespace: stock-running-image-edited-2kxqs5
    uid: 547d7216-89b6-4e16-9f0e-d16697b72a89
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
        name: kube-api-access-x542k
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
    - name: kube-api-access-x542k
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
      lastTransitionTime: "2026-12-25T08:10:57Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:42Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:04Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:04Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:42Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a443935c3beaa279c6c2d6854e3074defaa4045fdb8105b86ab859b39b205529
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://a443935c3beaa279c6c2d6854e3074defaa4045fdb8105b86ab859b39b205529
          exitCode: 137
          finishedAt: "2026-12-25T08:11:03Z"
          reason: Error
          startedAt: "2026-12-25T08:10:58Z"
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
        name: kube-api-access-x542k
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.156
    podIPs:
    - ip: 10.244.0.156
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:10:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-2kxqs5
    resourceVersion: "12673"
    uid: 547d7216-89b6-4e16-9f0e-d16697b72a89
  kind: Event
  lastTimestamp: "2026-12-25T08:10:42Z"
  message: Successfully assigned stock-running-image-edited-2kxqs5/running-image-edited
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:43Z"
    name: running-image-edited.18f470dc5867743e
    namespace: stock-running-image-edited-2kxqs5
    uid: b1bbb404-11c9-4b5c-9ecc-181af62729f1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-2kxqs5
    resourceVersion: "12692"
    uid: 547d7216-89b6-4e16-9f0e-d16697b72a89
  kind: Event
  lastTimestamp: "2026-12-25T08:10:57Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: running-image-edited.18f470dfb1a67de7
    namespace: stock-running-image-edited-2kxqs5
    uid: 9d449d0a-ac67-4852-aa45-d7b1cca25363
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
  firstTimestamp: "2026-12-25T08:10:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-2kxqs5
    resourceVersion: "12692"
    uid: 547d7216-89b6-4e16-9f0e-d16697b72a89
  kind: Event
  lastTimestamp: "2026-12-25T08:10:57Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: running-image-edited.18f470dfbed3c652
    namespace: stock-running-image-edited-2kxqs5
    uid: 87a41ba7-2805-49d3-afdd-0b831e4b64ff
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
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-2kxqs5
    resourceVersion: "12692"
    uid: 547d7216-89b6-4e16-9f0e-d16697b72a89
  kind: Event
  lastTimestamp: "2026-12-25T08:10:58Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: running-image-edited.18f470e01419f7e2
    namespace: stock-running-image-edited-2kxqs5
    uid: 6f12eca4-3011-4b14-9113-cd309374a8e4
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
  firstTimestamp: "2026-12-25T08:11:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-2kxqs5
    resourceVersion: "12692"
    uid: 547d7216-89b6-4e16-9f0e-d16697b72a89
  kind: Event
  lastTimestamp: "2026-12-25T08:11:01Z"
  message: Container main definition changed, will be restarted
  metadata:
    creationTimestamp: "2026-12-25T08:11:01Z"
    name: running-image-edited.18f470e09b0eb03e
    namespace: stock-running-image-edited-2kxqs5
    uid: a032de01-b097-4f3b-a3e6-94486a6004f6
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
  firstTimestamp: "2026-12-25T08:11:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-2kxqs5
    resourceVersion: "12692"
    uid: 547d7216-89b6-4e16-9f0e-d16697b72a89
  kind: Event
  lastTimestamp: "2026-12-25T08:11:30Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:11:03Z"
    name: running-image-edited.18f470e125608e95
    namespace: stock-running-image-edited-2kxqs5
    uid: 264aa704-3230-448d-9d7e-28b9cd74147c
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
  firstTimestamp: "2026-12-25T08:11:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-2kxqs5
    resourceVersion: "12692"
    uid: 547d7216-89b6-4e16-9f0e-d16697b72a89
  kind: Event
  lastTimestamp: "2026-12-25T08:11:30Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:11:03Z"
    name: running-image-edited.18f470e12560f2ed
    namespace: stock-running-image-edited-2kxqs5
    uid: 47d8ecbd-4cdb-4087-9064-cbf0c5f5e581
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
