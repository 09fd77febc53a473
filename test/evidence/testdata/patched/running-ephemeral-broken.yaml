apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    generation: 2
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-4lj8rx
    uid: e161fea5-8041-4b79-9a12-4bfcc2159537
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
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f6rnc
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    ephemeralContainers:
    - image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: debug
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: podstartup-test-worker
    nodeSelector:
      podstartup.test/role: patched
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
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
    - name: kube-api-access-f6rnc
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
      lastTransitionTime: "2026-12-25T08:35:34Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:29Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
      observedGeneration: 2
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
      observedGeneration: 2
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:29Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b3d5d2da72a29099d31c08215e01c8d9c81cfe6de3a4da529342d7240df7eed0
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:35:34Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f6rnc
        readOnly: true
        recursiveReadOnly: Disabled
    ephemeralContainerStatuses:
    - image: BUSYBOX
      imageID: ""
      lastState: {}
      name: debug
      ready: false
      restartCount: 0
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 2
    phase: Running
    podIP: 10.244.2.225
    podIPs:
    - ip: 10.244.2.225
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:35:29Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-4lj8rx
    resourceVersion: "37892"
    uid: e161fea5-8041-4b79-9a12-4bfcc2159537
  kind: Event
  lastTimestamp: "2026-12-25T08:35:29Z"
  message: Successfully assigned patched-running-ephemeral-broken-4lj8rx/running-ephemeral-broken
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    name: running-ephemeral-broken.18f4723688be9b16
    namespace: patched-running-ephemeral-broken-4lj8rx
    uid: 9aad3f4e-6954-4a77-b1ad-0039ae3118c5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-4lj8rx
    resourceVersion: "37896"
    uid: e161fea5-8041-4b79-9a12-4bfcc2159537
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:38Z"
    name: running-ephemeral-broken.18f472378729df30
    namespace: patched-running-ephemeral-broken-4lj8rx
    uid: bb71e675-114c-4030-9f17-6a668f05d736
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-4lj8rx
    resourceVersion: "37896"
    uid: e161fea5-8041-4b79-9a12-4bfcc2159537
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:39Z"
    name: running-ephemeral-broken.18f472378b59bc91
    namespace: patched-running-ephemeral-broken-4lj8rx
    uid: 88d18c7a-01b1-48e9-8d7b-54eff2dd477a
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-4lj8rx
    resourceVersion: "37896"
    uid: e161fea5-8041-4b79-9a12-4bfcc2159537
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: running-ephemeral-broken.18f47237aeee9461
    namespace: patched-running-ephemeral-broken-4lj8rx
    uid: 9ffc404e-9279-4187-9116-126e309495cc
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-4lj8rx
    resourceVersion: "37896"
    uid: e161fea5-8041-4b79-9a12-4bfcc2159537
  kind: Event
  lastTimestamp: "2026-12-25T08:36:02Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: running-ephemeral-broken.18f47237efd4a6ad
    namespace: patched-running-ephemeral-broken-4lj8rx
    uid: 17071152-5f62-44f6-bae8-0f9325b0d279
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-4lj8rx
    resourceVersion: "37896"
    uid: e161fea5-8041-4b79-9a12-4bfcc2159537
  kind: Event
  lastTimestamp: "2026-12-25T08:36:02Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: running-ephemeral-broken.18f47237efd67412
    namespace: patched-running-ephemeral-broken-4lj8rx
    uid: 166b492f-c954-45b1-82b9-7cace5734f67
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
