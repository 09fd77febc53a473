apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    generation: 1
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-bb6pfm
    uid: 91c54704-1ac1-4631-a5ed-1c1f683fa93c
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
        name: kube-api-access-2bjcb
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
    - name: kube-api-access-2bjcb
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
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b0d4ceafb877eb00cf8eaba672a305570acb9dc3cc1aede9a2513669f499f9f8
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://b0d4ceafb877eb00cf8eaba672a305570acb9dc3cc1aede9a2513669f499f9f8
          exitCode: 137
          finishedAt: "2026-12-25T08:34:39Z"
          reason: Error
          startedAt: "2026-12-25T08:34:37Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=main pod=post-start-hook-fails_stock-post-start-hook-fails-bb6pfm(91c54704-1ac1-4631-a5ed-1c1f683fa93c)
          reason: CrashLoopBackOff
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2bjcb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.177
    podIPs:
    - ip: 10.244.0.177
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:34:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-bb6pfm
    resourceVersion: "35969"
    uid: 91c54704-1ac1-4631-a5ed-1c1f683fa93c
  kind: Event
  lastTimestamp: "2026-12-25T08:34:13Z"
  message: Successfully assigned stock-post-start-hook-fails-bb6pfm/post-start-hook-fails
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: post-start-hook-fails.18f47224b9e4e0be
    namespace: stock-post-start-hook-fails-bb6pfm
    uid: ac2464d2-a800-43a2-97c0-571c1404da5b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-bb6pfm
    resourceVersion: "35972"
    uid: 91c54704-1ac1-4631-a5ed-1c1f683fa93c
  kind: Event
  lastTimestamp: "2026-12-25T08:34:37Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: post-start-hook-fails.18f47225102317c9
    namespace: stock-post-start-hook-fails-bb6pfm
    uid: 22460f94-b1a0-4a18-8ecd-6c1caa2e7ea0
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
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-bb6pfm
    resourceVersion: "35972"
    uid: 91c54704-1ac1-4631-a5ed-1c1f683fa93c
  kind: Event
  lastTimestamp: "2026-12-25T08:34:37Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: post-start-hook-fails.18f47225122eac72
    namespace: stock-post-start-hook-fails-bb6pfm
    uid: 669bb6e1-5abc-4034-b0ca-b78f32a70ee3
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
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-bb6pfm
    resourceVersion: "35972"
    uid: 91c54704-1ac1-4631-a5ed-1c1f683fa93c
  kind: Event
  lastTimestamp: "2026-12-25T08:34:37Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: post-start-hook-fails.18f4722527a52ee2
    namespace: stock-post-start-hook-fails-bb6pfm
    uid: bda7ba2b-b62c-45c2-8100-a13ce86e6c11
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
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-bb6pfm
    resourceVersion: "35972"
    uid: 91c54704-1ac1-4631-a5ed-1c1f683fa93c
  kind: Event
  lastTimestamp: "2026-12-25T08:34:37Z"
  message: PostStartHook failed
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: post-start-hook-fails.18f4722534094ce3
    namespace: stock-post-start-hook-fails-bb6pfm
    uid: ff2914ca-6d5e-480f-8c3e-9d076106a677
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
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-bb6pfm
    resourceVersion: "35972"
    uid: 91c54704-1ac1-4631-a5ed-1c1f683fa93c
  kind: Event
  lastTimestamp: "2026-12-25T08:34:37Z"
  message: FailedPostStartHook
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: post-start-hook-fails.18f4722534098a1c
    namespace: stock-post-start-hook-fails-bb6pfm
    uid: 1055c94a-19da-47a7-bc01-c862624d28b1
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
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: stock-post-start-hook-fails-bb6pfm
    resourceVersion: "35972"
    uid: 91c54704-1ac1-4631-a5ed-1c1f683fa93c
  kind: Event
  lastTimestamp: "2026-12-25T08:34:41Z"
  message: Back-off restarting failed container main in pod post-start-hook-fails_stock-post-start-hook-fails-bb6pfm(91c54704-1ac1-4631-a5ed-1c1f683fa93c)
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: post-start-hook-fails.18f472272fe9f2ad
    namespace: stock-post-start-hook-fails-bb6pfm
    uid: a6b96c21-4f2c-4041-a3ef-bb69b0ff3303
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
