apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:04Z"
    generation: 1
    name: process-exits
    namespace: patched-process-exits-krsxzd
    uid: 00e38ce9-23a5-44f6-8241-c5eb4d18d459
  spec:
    containers:
    - command:
      - "false"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fdlh4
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
    - name: kube-api-access-fdlh4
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
      lastTransitionTime: "2026-12-25T08:12:11Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:05Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a0602ca73774fb44fbeeb7b2f25a16a72ff19a3204f16938c72f3a4c2640cbd4
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://933ed5e6d750ae1857126a8f8eb9c69878bffe663652d77a9600aa6215d4081c
          exitCode: 1
          finishedAt: "2026-12-25T08:12:23Z"
          reason: Error
          startedAt: "2026-12-25T08:12:23Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://a0602ca73774fb44fbeeb7b2f25a16a72ff19a3204f16938c72f3a4c2640cbd4
          exitCode: 1
          finishedAt: "2026-12-25T08:12:35Z"
          reason: Error
          startedAt: "2026-12-25T08:12:35Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fdlh4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.218
    podIPs:
    - ip: 10.244.2.218
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:12:05Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:05Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-krsxzd
    resourceVersion: "14333"
    uid: 00e38ce9-23a5-44f6-8241-c5eb4d18d459
  kind: Event
  lastTimestamp: "2026-12-25T08:12:05Z"
  message: Successfully assigned patched-process-exits-krsxzd/process-exits to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:07Z"
    name: process-exits.18f470ef88af0731
    namespace: patched-process-exits-krsxzd
    uid: b087c11e-1310-4554-9496-d43dc1f40772
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-krsxzd
    resourceVersion: "14340"
    uid: 00e38ce9-23a5-44f6-8241-c5eb4d18d459
  kind: Event
  lastTimestamp: "2026-12-25T08:12:35Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:23Z"
    name: process-exits.18f470f0ede5a658
    namespace: patched-process-exits-krsxzd
    uid: 36d1209e-0834-40ab-90b0-863b8ba9561d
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
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-krsxzd
    resourceVersion: "14340"
    uid: 00e38ce9-23a5-44f6-8241-c5eb4d18d459
  kind: Event
  lastTimestamp: "2026-12-25T08:12:35Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:25Z"
    name: process-exits.18f470f12cf29270
    namespace: patched-process-exits-krsxzd
    uid: 791cb0f8-8a67-4b82-abd2-8ea4b106d205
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
  firstTimestamp: "2026-12-25T08:12:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-krsxzd
    resourceVersion: "14340"
    uid: 00e38ce9-23a5-44f6-8241-c5eb4d18d459
  kind: Event
  lastTimestamp: "2026-12-25T08:12:35Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:27Z"
    name: process-exits.18f470f1a5aaec7e
    namespace: patched-process-exits-krsxzd
    uid: bd9a158d-630f-46aa-8768-d2cf1b386a21
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-krsxzd
    resourceVersion: "14340"
    uid: 00e38ce9-23a5-44f6-8241-c5eb4d18d459
  kind: Event
  lastTimestamp: "2026-12-25T08:12:36Z"
  message: Back-off restarting failed container main in pod process-exits_patched-process-exits-krsxzd(00e38ce9-23a5-44f6-8241-c5eb4d18d459)
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: process-exits.18f470f4b2b61694
    namespace: patched-process-exits-krsxzd
    uid: fd954369-80dc-44f3-a6f7-33d59ea374a5
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
