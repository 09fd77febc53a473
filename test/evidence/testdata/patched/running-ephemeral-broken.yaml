apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    generation: 2
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-nc2zvl
    uid: 3d06228c-4755-474c-86e5-0c4ff4d8d2d4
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
        name: kube-api-access-qnxr7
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
    - name: kube-api-access-qnxr7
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
      lastTransitionTime: "2026-12-25T08:12:18Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:24Z"
      observedGeneration: 2
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:24Z"
      observedGeneration: 2
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://690abb61113eb192257d64deb06f3c9925f207c77138a821a4f9f32d13486bab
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
          startedAt: "2026-12-25T08:12:24Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qnxr7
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
    podIP: 10.244.2.223
    podIPs:
    - ip: 10.244.2.223
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:12:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-nc2zvl
    resourceVersion: "14421"
    uid: 3d06228c-4755-474c-86e5-0c4ff4d8d2d4
  kind: Event
  lastTimestamp: "2026-12-25T08:12:09Z"
  message: Successfully assigned patched-running-ephemeral-broken-nc2zvl/running-ephemeral-broken
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: running-ephemeral-broken.18f470f069b110b3
    namespace: patched-running-ephemeral-broken-nc2zvl
    uid: 1f4247d3-7ed3-42bd-ad22-de91f36a38be
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-nc2zvl
    resourceVersion: "14432"
    uid: 3d06228c-4755-474c-86e5-0c4ff4d8d2d4
  kind: Event
  lastTimestamp: "2026-12-25T08:12:18Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: running-ephemeral-broken.18f470f28956bce7
    namespace: patched-running-ephemeral-broken-nc2zvl
    uid: ebd13b45-d0c6-462d-ac4f-4936856030c6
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
  firstTimestamp: "2026-12-25T08:12:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-nc2zvl
    resourceVersion: "14432"
    uid: 3d06228c-4755-474c-86e5-0c4ff4d8d2d4
  kind: Event
  lastTimestamp: "2026-12-25T08:12:22Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: running-ephemeral-broken.18f470f3779db749
    namespace: patched-running-ephemeral-broken-nc2zvl
    uid: 1ad2dfb6-a5da-4845-9133-b22aced0f79f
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
  firstTimestamp: "2026-12-25T08:12:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-nc2zvl
    resourceVersion: "14432"
    uid: 3d06228c-4755-474c-86e5-0c4ff4d8d2d4
  kind: Event
  lastTimestamp: "2026-12-25T08:12:24Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: running-ephemeral-broken.18f470f3f4e28d7e
    namespace: patched-running-ephemeral-broken-nc2zvl
    uid: 5c947c72-d557-461e-ba1b-e36accd3c03a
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
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-nc2zvl
    resourceVersion: "14432"
    uid: 3d06228c-4755-474c-86e5-0c4ff4d8d2d4
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: running-ephemeral-broken.18f470f4b73d1df1
    namespace: patched-running-ephemeral-broken-nc2zvl
    uid: 2216748d-e7c4-44e7-897e-355af3a3084d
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
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-nc2zvl
    resourceVersion: "14432"
    uid: 3d06228c-4755-474c-86e5-0c4ff4d8d2d4
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: running-ephemeral-broken.18f470f4b73e31fb
    namespace: patched-running-ephemeral-broken-nc2zvl
    uid: 2fce422f-65f6-4634-861a-de69a81526e6
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
