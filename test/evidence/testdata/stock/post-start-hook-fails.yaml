apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    generation: 1
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-gtc7bv
    uid: 0cbc5562-2920-4017-8260-d07e502c7098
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
        name: kube-api-access-hwmkh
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
    - name: kube-api-access-hwmkh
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
      lastTransitionTime: "2026-12-26T10:30:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5f03738f52e3b447109972867bc00851f694e5d0b8d9a020053852626bd26488
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://5f03738f52e3b447109972867bc00851f694e5d0b8d9a020053852626bd26488
          exitCode: 137
          finishedAt: "2026-12-26T10:31:04Z"
          reason: Error
          startedAt: "2026-12-26T10:31:02Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=main pod=post-start-hook-fails_stock-post-start-hook-fails-gtc7bv(0cbc5562-2920-4017-8260-d07e502c7098)
          reason: CrashLoopBackOff
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hwmkh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.50
    podIPs:
    - ip: 10.244.0.50
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-26T10:30:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-gtc7bv
    resourceVersion: "1300"
    uid: 0cbc5562-2920-4017-8260-d07e502c7098
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: Successfully assigned stock-post-start-hook-fails-gtc7bv/post-start-hook-fails
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    name: post-start-hook-fails.18f4c71463a63167
    namespace: stock-post-start-hook-fails-gtc7bv
    uid: ca8331cc-3a83-4752-88bf-4a1fb3bf401d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-gtc7bv
    resourceVersion: "1302"
    uid: 0cbc5562-2920-4017-8260-d07e502c7098
  kind: Event
  lastTimestamp: "2026-12-26T10:31:02Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: post-start-hook-fails.18f4c714d0d9450b
    namespace: stock-post-start-hook-fails-gtc7bv
    uid: 2282efd7-4c45-402b-ae94-5dc1e56dc50f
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
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-gtc7bv
    resourceVersion: "1302"
    uid: 0cbc5562-2920-4017-8260-d07e502c7098
  kind: Event
  lastTimestamp: "2026-12-26T10:31:02Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: post-start-hook-fails.18f4c714d38e0338
    namespace: stock-post-start-hook-fails-gtc7bv
    uid: ddd3db66-cec8-4f6f-b220-d0269faceed3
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
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-gtc7bv
    resourceVersion: "1302"
    uid: 0cbc5562-2920-4017-8260-d07e502c7098
  kind: Event
  lastTimestamp: "2026-12-26T10:31:02Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: post-start-hook-fails.18f4c714e98783cd
    namespace: stock-post-start-hook-fails-gtc7bv
    uid: 52b94670-b635-4dcc-aa7a-82f08fc87936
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
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-gtc7bv
    resourceVersion: "1302"
    uid: 0cbc5562-2920-4017-8260-d07e502c7098
  kind: Event
  lastTimestamp: "2026-12-26T10:31:02Z"
  message: PostStartHook failed
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: post-start-hook-fails.18f4c714eec6a2c4
    namespace: stock-post-start-hook-fails-gtc7bv
    uid: 341d0b7e-9c9c-47fc-b666-0bad97e37c02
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
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-gtc7bv
    resourceVersion: "1302"
    uid: 0cbc5562-2920-4017-8260-d07e502c7098
  kind: Event
  lastTimestamp: "2026-12-26T10:31:02Z"
  message: FailedPostStartHook
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: post-start-hook-fails.18f4c714eec6f993
    namespace: stock-post-start-hook-fails-gtc7bv
    uid: 30a1d37b-0afc-4b43-b9c3-aec91c6c2c06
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
  firstTimestamp: "2026-12-26T10:30:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-gtc7bv
    resourceVersion: "1302"
    uid: 0cbc5562-2920-4017-8260-d07e502c7098
  kind: Event
  lastTimestamp: "2026-12-26T10:31:05Z"
  message: Back-off restarting failed container main in pod post-start-hook-fails_stock-post-start-hook-fails-gtc7bv(0cbc5562-2920-4017-8260-d07e502c7098)
  metadata:
    creationTimestamp: "2026-12-26T10:30:49Z"
    name: post-start-hook-fails.18f4c7162efb6725
    namespace: stock-post-start-hook-fails-gtc7bv
    uid: deb5aac2-d4c4-4faf-a740-84d709c3dee3
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
