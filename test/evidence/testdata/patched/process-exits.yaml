apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    generation: 1
    name: process-exits
    namespace: patched-process-exits-tnlwnj
    uid: d72514fe-c0f0-40e0-8ac7-b1cfb59f24f4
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
        name: kube-api-access-5db99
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
    - name: kube-api-access-5db99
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
      lastTransitionTime: "2026-12-25T08:35:29Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:24Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:51Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:51Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://11d6c9d749935a58b19455cd0fe6cda95c777077144f60ba7641ae82efb4ed8f
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://59e8c7f835390f4f144578e65ffe213123e26716d6fa7ff0c8e60160d2b08c16
          exitCode: 1
          finishedAt: "2026-12-25T08:35:36Z"
          reason: Error
          startedAt: "2026-12-25T08:35:36Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://11d6c9d749935a58b19455cd0fe6cda95c777077144f60ba7641ae82efb4ed8f
          exitCode: 1
          finishedAt: "2026-12-25T08:35:50Z"
          reason: Error
          startedAt: "2026-12-25T08:35:50Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5db99
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.220
    podIPs:
    - ip: 10.244.2.220
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:35:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-tnlwnj
    resourceVersion: "37767"
    uid: d72514fe-c0f0-40e0-8ac7-b1cfb59f24f4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:24Z"
  message: Successfully assigned patched-process-exits-tnlwnj/process-exits to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    name: process-exits.18f47235466ab514
    namespace: patched-process-exits-tnlwnj
    uid: caf4678c-6ded-473a-99a0-f1903f39314c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-tnlwnj
    resourceVersion: "37769"
    uid: d72514fe-c0f0-40e0-8ac7-b1cfb59f24f4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:49Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:35Z"
    name: process-exits.18f472368eec6b04
    namespace: patched-process-exits-tnlwnj
    uid: a5de2863-de83-447a-b635-a6e548d253aa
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
  firstTimestamp: "2026-12-25T08:35:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-tnlwnj
    resourceVersion: "37769"
    uid: d72514fe-c0f0-40e0-8ac7-b1cfb59f24f4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:49Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: process-exits.18f47236f8301467
    namespace: patched-process-exits-tnlwnj
    uid: 152c730e-f0e1-4223-a45f-1c806e4a53b2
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
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-tnlwnj
    resourceVersion: "37769"
    uid: d72514fe-c0f0-40e0-8ac7-b1cfb59f24f4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:50Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: process-exits.18f4723761f8ee01
    namespace: patched-process-exits-tnlwnj
    uid: cb6412b1-c5c8-4e82-a33d-ba635d2c6744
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
  firstTimestamp: "2026-12-25T08:35:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-tnlwnj
    resourceVersion: "37769"
    uid: d72514fe-c0f0-40e0-8ac7-b1cfb59f24f4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:51Z"
  message: Back-off restarting failed container main in pod process-exits_patched-process-exits-tnlwnj(d72514fe-c0f0-40e0-8ac7-b1cfb59f24f4)
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: process-exits.18f4723855c679dc
    namespace: patched-process-exits-tnlwnj
    uid: 89288f7b-481e-4fa4-b519-51302f3fb2b4
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
