apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:38Z"
    generation: 1
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-qrvt4z
    uid: ec14b645-b5fc-4c99-9c16-0dda4ea46994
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
        name: kube-api-access-gtmwt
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
    - name: kube-api-access-gtmwt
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
      lastTransitionTime: "2026-12-25T08:10:55Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:39Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:39Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f529b3ea1cba0eb1dc5457acd5e4b8453aaab37fdfda026503d7f55b0969c557
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://f529b3ea1cba0eb1dc5457acd5e4b8453aaab37fdfda026503d7f55b0969c557
          exitCode: 137
          finishedAt: "2026-12-25T08:11:17Z"
          reason: Error
          startedAt: "2026-12-25T08:11:15Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=main pod=post-start-hook-fails_stock-post-start-hook-fails-qrvt4z(ec14b645-b5fc-4c99-9c16-0dda4ea46994)
          reason: CrashLoopBackOff
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gtmwt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.147
    podIPs:
    - ip: 10.244.0.147
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:10:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-qrvt4z
    resourceVersion: "12569"
    uid: ec14b645-b5fc-4c99-9c16-0dda4ea46994
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: Successfully assigned stock-post-start-hook-fails-qrvt4z/post-start-hook-fails
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:40Z"
    name: post-start-hook-fails.18f470db9270b203
    namespace: stock-post-start-hook-fails-qrvt4z
    uid: 0957bb5f-479a-4d8a-a63e-b7e15db6d107
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-qrvt4z
    resourceVersion: "12587"
    uid: ec14b645-b5fc-4c99-9c16-0dda4ea46994
  kind: Event
  lastTimestamp: "2026-12-25T08:11:15Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: post-start-hook-fails.18f470df4b0942e3
    namespace: stock-post-start-hook-fails-qrvt4z
    uid: 0c4e9f62-4945-474b-9096-07ff9d3d1c8b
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-qrvt4z
    resourceVersion: "12587"
    uid: ec14b645-b5fc-4c99-9c16-0dda4ea46994
  kind: Event
  lastTimestamp: "2026-12-25T08:11:15Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: post-start-hook-fails.18f470df6205f01f
    namespace: stock-post-start-hook-fails-qrvt4z
    uid: 553a0eb7-caff-4d6a-8d35-56343841d4f3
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
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-qrvt4z
    resourceVersion: "12587"
    uid: ec14b645-b5fc-4c99-9c16-0dda4ea46994
  kind: Event
  lastTimestamp: "2026-12-25T08:11:15Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: post-start-hook-fails.18f470e001f820c3
    namespace: stock-post-start-hook-fails-qrvt4z
    uid: c27d8f10-1f3c-4dad-92be-d8e584cde31d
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
  firstTimestamp: "2026-12-25T08:10:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-qrvt4z
    resourceVersion: "12587"
    uid: ec14b645-b5fc-4c99-9c16-0dda4ea46994
  kind: Event
  lastTimestamp: "2026-12-25T08:11:15Z"
  message: PostStartHook failed
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: post-start-hook-fails.18f470e01a649f2d
    namespace: stock-post-start-hook-fails-qrvt4z
    uid: eaf63c8c-629d-4540-b4eb-d5326d50bdd9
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
  firstTimestamp: "2026-12-25T08:10:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-qrvt4z
    resourceVersion: "12587"
    uid: ec14b645-b5fc-4c99-9c16-0dda4ea46994
  kind: Event
  lastTimestamp: "2026-12-25T08:11:15Z"
  message: FailedPostStartHook
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: post-start-hook-fails.18f470e01a64e728
    namespace: stock-post-start-hook-fails-qrvt4z
    uid: 0ef3ea5f-d533-4770-b9d8-d24da1e2039b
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
  firstTimestamp: "2026-12-25T08:11:05Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-qrvt4z
    resourceVersion: "12587"
    uid: ec14b645-b5fc-4c99-9c16-0dda4ea46994
  kind: Event
  lastTimestamp: "2026-12-25T08:11:19Z"
  message: Back-off restarting failed container main in pod post-start-hook-fails_stock-post-start-hook-fails-qrvt4z(ec14b645-b5fc-4c99-9c16-0dda4ea46994)
  metadata:
    creationTimestamp: "2026-12-25T08:11:05Z"
    name: post-start-hook-fails.18f470e18b7b829e
    namespace: stock-post-start-hook-fails-qrvt4z
    uid: 6c5896d3-99a6-4ce3-ac8f-4029aeb2d1e6
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
