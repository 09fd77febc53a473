apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    generation: 1
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-6zvhfq
    uid: f2c6c4ba-6865-49b0-a27c-064dafe01c9f
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      lifecycle:
        postStart:
          exec:
            command:
            - "false"
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-m9vpt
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
    - name: kube-api-access-m9vpt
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
      lastTransitionTime: "2026-12-26T10:31:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:26Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:26Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9df08d2b25d6917c1947703d1a9cf11ab279b8e64193b89b1790b4be44bddcce
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://9df08d2b25d6917c1947703d1a9cf11ab279b8e64193b89b1790b4be44bddcce
          exitCode: 137
          finishedAt: "2026-12-26T10:31:46Z"
          reason: Error
          startedAt: "2026-12-26T10:31:44Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=main pod=post-start-hook-fails_patched-post-start-hook-fails-6zvhfq(f2c6c4ba-6865-49b0-a27c-064dafe01c9f)
          reason: CrashLoopBackOff
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-m9vpt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.37
    podIPs:
    - ip: 10.244.1.37
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-26T10:31:26Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-6zvhfq
    resourceVersion: "2829"
    uid: f2c6c4ba-6865-49b0-a27c-064dafe01c9f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: Successfully assigned patched-post-start-hook-fails-6zvhfq/post-start-hook-fails
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: post-start-hook-fails.18f4c71ecd95c2e4
    namespace: patched-post-start-hook-fails-6zvhfq
    uid: c32b9a61-7063-4d7d-a888-38979c93d39e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-6zvhfq
    resourceVersion: "2831"
    uid: f2c6c4ba-6865-49b0-a27c-064dafe01c9f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:44Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: post-start-hook-fails.18f4c71f1c266176
    namespace: patched-post-start-hook-fails-6zvhfq
    uid: 2180b818-09f6-4508-a038-a4c5f96e60c8
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-6zvhfq
    resourceVersion: "2831"
    uid: f2c6c4ba-6865-49b0-a27c-064dafe01c9f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:44Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: post-start-hook-fails.18f4c71f1e4f21c7
    namespace: patched-post-start-hook-fails-6zvhfq
    uid: 25c643e1-e8bc-4786-b50c-20030310adb7
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-6zvhfq
    resourceVersion: "2831"
    uid: f2c6c4ba-6865-49b0-a27c-064dafe01c9f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:44Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: post-start-hook-fails.18f4c71f306bfa95
    namespace: patched-post-start-hook-fails-6zvhfq
    uid: 114f427a-9386-4f28-87b6-10faabe6dddd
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
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-6zvhfq
    resourceVersion: "2831"
    uid: f2c6c4ba-6865-49b0-a27c-064dafe01c9f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:44Z"
  message: PostStartHook failed
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: post-start-hook-fails.18f4c71f3a3fa60a
    namespace: patched-post-start-hook-fails-6zvhfq
    uid: e6056e16-0ee3-4774-9285-b51d0d044fc6
  reason: FailedPostStartHook
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-6zvhfq
    resourceVersion: "2831"
    uid: f2c6c4ba-6865-49b0-a27c-064dafe01c9f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:44Z"
  message: FailedPostStartHook
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: post-start-hook-fails.18f4c71f3a3fe588
    namespace: patched-post-start-hook-fails-6zvhfq
    uid: 4d710235-b840-46e6-b184-32bfe1b57821
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-6zvhfq
    resourceVersion: "2831"
    uid: f2c6c4ba-6865-49b0-a27c-064dafe01c9f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:48Z"
  message: Back-off restarting failed container main in pod post-start-hook-fails_patched-post-start-hook-fails-6zvhfq(f2c6c4ba-6865-49b0-a27c-064dafe01c9f)
  metadata:
    creationTimestamp: "2026-12-26T10:31:34Z"
    name: post-start-hook-fails.18f4c72096a9e7da
    namespace: patched-post-start-hook-fails-6zvhfq
    uid: 36fc9570-dac8-4dd1-8c6a-6cc0fa5d2b53
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
