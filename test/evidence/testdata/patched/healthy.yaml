apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:11Z"
    generation: 1
    name: healthy
    namespace: patched-healthy-6tdckd
    uid: f062972a-24ae-424c-9c8a-1c39d0097401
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
        name: kube-api-access-4gzpm
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-4gzpm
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
      lastTransitionTime: "2026-12-25T08:35:15Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e3c633868710b2b1ebef5c6d0d9faf694e8ad5653bb8072691739d7d85c821e6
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
          startedAt: "2026-12-25T08:35:15Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4gzpm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.204
    podIPs:
    - ip: 10.244.2.204
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:12Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: patched-healthy-6tdckd
    resourceVersion: "37445"
    uid: f062972a-24ae-424c-9c8a-1c39d0097401
  kind: Event
  lastTimestamp: "2026-12-25T08:35:11Z"
  message: Successfully assigned patched-healthy-6tdckd/healthy to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:13Z"
    name: healthy.18f4723263f72dcc
    namespace: patched-healthy-6tdckd
    uid: 9e12512d-8320-45b7-a4b8-78972c578a41
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-6tdckd
    resourceVersion: "37453"
    uid: f062972a-24ae-424c-9c8a-1c39d0097401
  kind: Event
  lastTimestamp: "2026-12-25T08:35:15Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:19Z"
    name: healthy.18f47233250e5426
    namespace: patched-healthy-6tdckd
    uid: 8ff4bb37-e894-48bf-8068-e134f5c5b62a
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
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-6tdckd
    resourceVersion: "37453"
    uid: f062972a-24ae-424c-9c8a-1c39d0097401
  kind: Event
  lastTimestamp: "2026-12-25T08:35:15Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: healthy.18f472332b8440b1
    namespace: patched-healthy-6tdckd
    uid: a4e0345f-0c26-4446-8c5e-26e15f0f0d3d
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
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-6tdckd
    resourceVersion: "37453"
    uid: f062972a-24ae-424c-9c8a-1c39d0097401
  kind: Event
  lastTimestamp: "2026-12-25T08:35:15Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    name: healthy.18f472334f7ed11a
    namespace: patched-healthy-6tdckd
    uid: 10444e96-eb88-4534-bce1-dd93aa26aac1
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
