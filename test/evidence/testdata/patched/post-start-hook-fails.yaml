apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:22Z"
    generation: 1
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-snh5fv
    uid: 8bc4d908-17ce-4eec-9f6c-25ce0eea98ff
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
        name: kube-api-access-9fdtw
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
    - name: kube-api-access-9fdtw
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
      lastTransitionTime: "2026-12-25T08:35:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:23Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:23Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://69afb1e3fcec47f4df54d4437316fd6f87ef1caf7d30f4c5bf31db796e558835
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://69afb1e3fcec47f4df54d4437316fd6f87ef1caf7d30f4c5bf31db796e558835
          exitCode: 137
          finishedAt: "2026-12-25T08:35:56Z"
          reason: Error
          startedAt: "2026-12-25T08:35:53Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=main pod=post-start-hook-fails_patched-post-start-hook-fails-snh5fv(8bc4d908-17ce-4eec-9f6c-25ce0eea98ff)
          reason: CrashLoopBackOff
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9fdtw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.217
    podIPs:
    - ip: 10.244.2.217
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:35:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-snh5fv
    resourceVersion: "37728"
    uid: 8bc4d908-17ce-4eec-9f6c-25ce0eea98ff
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: Successfully assigned patched-post-start-hook-fails-snh5fv/post-start-hook-fails
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: post-start-hook-fails.18f4723509ddd61b
    namespace: patched-post-start-hook-fails-snh5fv
    uid: 8ea6fe2e-93f2-4462-9c73-202e3e72020b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-snh5fv
    resourceVersion: "37736"
    uid: 8bc4d908-17ce-4eec-9f6c-25ce0eea98ff
  kind: Event
  lastTimestamp: "2026-12-25T08:35:52Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:32Z"
    name: post-start-hook-fails.18f47235efd07c00
    namespace: patched-post-start-hook-fails-snh5fv
    uid: 9bfb119a-c547-436d-92d1-eac0f6e64380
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
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-snh5fv
    resourceVersion: "37736"
    uid: 8bc4d908-17ce-4eec-9f6c-25ce0eea98ff
  kind: Event
  lastTimestamp: "2026-12-25T08:35:52Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: post-start-hook-fails.18f472361274a22e
    namespace: patched-post-start-hook-fails-snh5fv
    uid: 3f9ef34b-d47c-4f8d-8062-b6ba0a26a220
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
  firstTimestamp: "2026-12-25T08:35:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-snh5fv
    resourceVersion: "37736"
    uid: 8bc4d908-17ce-4eec-9f6c-25ce0eea98ff
  kind: Event
  lastTimestamp: "2026-12-25T08:35:53Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:35Z"
    name: post-start-hook-fails.18f47236bcab3c64
    namespace: patched-post-start-hook-fails-snh5fv
    uid: e3d097c1-b792-41a3-be5c-51abb4e5cd25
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
  firstTimestamp: "2026-12-25T08:35:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-snh5fv
    resourceVersion: "37736"
    uid: 8bc4d908-17ce-4eec-9f6c-25ce0eea98ff
  kind: Event
  lastTimestamp: "2026-12-25T08:35:53Z"
  message: PostStartHook failed
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: post-start-hook-fails.18f4723716aea0da
    namespace: patched-post-start-hook-fails-snh5fv
    uid: 1724d057-0a3b-4979-b483-7ebbf1c85281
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
  firstTimestamp: "2026-12-25T08:35:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-snh5fv
    resourceVersion: "37736"
    uid: 8bc4d908-17ce-4eec-9f6c-25ce0eea98ff
  kind: Event
  lastTimestamp: "2026-12-25T08:35:53Z"
  message: FailedPostStartHook
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: post-start-hook-fails.18f4723716af162d
    namespace: patched-post-start-hook-fails-snh5fv
    uid: 361c85c3-2ff4-47e3-806f-7931fb5d97b3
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
  firstTimestamp: "2026-12-25T08:35:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-snh5fv
    resourceVersion: "37736"
    uid: 8bc4d908-17ce-4eec-9f6c-25ce0eea98ff
  kind: Event
  lastTimestamp: "2026-12-25T08:35:58Z"
  message: Back-off restarting failed container main in pod post-start-hook-fails_patched-post-start-hook-fails-snh5fv(8bc4d908-17ce-4eec-9f6c-25ce0eea98ff)
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: post-start-hook-fails.18f47239432c0d97
    namespace: patched-post-start-hook-fails-snh5fv
    uid: ac90840f-b7cb-4c6c-acac-9e9d0253b7f1
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
