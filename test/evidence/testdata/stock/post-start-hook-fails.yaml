apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    generation: 1
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-q4rqf5
    uid: c79edd9e-427c-466d-acc9-846ea3d58924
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
        name: kube-api-access-6d9b9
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
    - name: kube-api-access-6d9b9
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
      lastTransitionTime: "2026-12-25T09:33:40Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f5b7a2c490a9138de836de11f790d1d9de24eb848b8ad9c298c456a055678735
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://f5b7a2c490a9138de836de11f790d1d9de24eb848b8ad9c298c456a055678735
          exitCode: 137
          finishedAt: "2026-12-25T09:34:01Z"
          reason: Error
          startedAt: "2026-12-25T09:33:59Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=main pod=post-start-hook-fails_stock-post-start-hook-fails-q4rqf5(c79edd9e-427c-466d-acc9-846ea3d58924)
          reason: CrashLoopBackOff
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6d9b9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.84
    podIPs:
    - ip: 10.244.0.84
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:33:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-q4rqf5
    resourceVersion: "4273"
    uid: c79edd9e-427c-466d-acc9-846ea3d58924
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: Successfully assigned stock-post-start-hook-fails-q4rqf5/post-start-hook-fails
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: post-start-hook-fails.18f47562d5f31ece
    namespace: stock-post-start-hook-fails-q4rqf5
    uid: 0c47ce55-5db7-48b2-8117-4269e9ffaa76
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-q4rqf5
    resourceVersion: "4279"
    uid: c79edd9e-427c-466d-acc9-846ea3d58924
  kind: Event
  lastTimestamp: "2026-12-25T09:33:59Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: post-start-hook-fails.18f4756332602894
    namespace: stock-post-start-hook-fails-q4rqf5
    uid: 18e09ab5-afc4-4820-b177-d39551c5cec9
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-q4rqf5
    resourceVersion: "4279"
    uid: c79edd9e-427c-466d-acc9-846ea3d58924
  kind: Event
  lastTimestamp: "2026-12-25T09:33:59Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: post-start-hook-fails.18f475633d7c10e4
    namespace: stock-post-start-hook-fails-q4rqf5
    uid: b5ed46a9-24ac-4370-a60f-e532ccbe7acd
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-q4rqf5
    resourceVersion: "4279"
    uid: c79edd9e-427c-466d-acc9-846ea3d58924
  kind: Event
  lastTimestamp: "2026-12-25T09:33:59Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: post-start-hook-fails.18f475637b396f2b
    namespace: stock-post-start-hook-fails-q4rqf5
    uid: 151c7f50-25a3-4490-8d43-8acda1c3535d
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-q4rqf5
    resourceVersion: "4279"
    uid: c79edd9e-427c-466d-acc9-846ea3d58924
  kind: Event
  lastTimestamp: "2026-12-25T09:33:59Z"
  message: PostStartHook failed
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: post-start-hook-fails.18f4756389283061
    namespace: stock-post-start-hook-fails-q4rqf5
    uid: f7082070-7257-42f4-941e-1a1238929319
  reason: FailedPostStartHook
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-q4rqf5
    resourceVersion: "4279"
    uid: c79edd9e-427c-466d-acc9-846ea3d58924
  kind: Event
  lastTimestamp: "2026-12-25T09:33:59Z"
  message: FailedPostStartHook
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: post-start-hook-fails.18f4756389287545
    namespace: stock-post-start-hook-fails-q4rqf5
    uid: 5a243a7f-60d3-48c3-b657-0ed12dcf8de8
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
  firstTimestamp: "2026-12-25T09:33:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-q4rqf5
    resourceVersion: "4279"
    uid: c79edd9e-427c-466d-acc9-846ea3d58924
  kind: Event
  lastTimestamp: "2026-12-25T09:34:03Z"
  message: Back-off restarting failed container main in pod post-start-hook-fails_stock-post-start-hook-fails-q4rqf5(c79edd9e-427c-466d-acc9-846ea3d58924)
  metadata:
    creationTimestamp: "2026-12-25T09:33:49Z"
    name: post-start-hook-fails.18f47565571e15d0
    namespace: stock-post-start-hook-fails-q4rqf5
    uid: bab284f2-8edf-4192-8640-5b3a25ad2071
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
