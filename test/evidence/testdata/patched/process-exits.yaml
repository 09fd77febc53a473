apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    generation: 1
    name: process-exits
    namespace: patched-process-exits-4vnt8f
    uid: 41966d58-0f86-4f8d-86ef-bfa3cb35caa8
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
        name: kube-api-access-fbxjv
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
    - name: kube-api-access-fbxjv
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
      lastTransitionTime: "2026-12-26T10:31:28Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:42Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:42Z"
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
    - containerID: containerd://7a1cd4f3215f07f9aee434485296515b2c6302ddd3426228ef132db6e9a1f015
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://780c82609a3c40ac50255b2e1f6d31f64c2fb5842dc086c3ba47f2239cc57fa9
          exitCode: 1
          finishedAt: "2026-12-26T10:31:29Z"
          reason: Error
          startedAt: "2026-12-26T10:31:29Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://7a1cd4f3215f07f9aee434485296515b2c6302ddd3426228ef132db6e9a1f015
          exitCode: 1
          finishedAt: "2026-12-26T10:31:40Z"
          reason: Error
          startedAt: "2026-12-26T10:31:40Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fbxjv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.38
    podIPs:
    - ip: 10.244.1.38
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
    name: process-exits
    namespace: patched-process-exits-4vnt8f
    resourceVersion: "2840"
    uid: 41966d58-0f86-4f8d-86ef-bfa3cb35caa8
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: Successfully assigned patched-process-exits-4vnt8f/process-exits to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: process-exits.18f4c71ed46e2890
    namespace: patched-process-exits-4vnt8f
    uid: 43bb14ce-68b9-4033-8529-d105c86f51a6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-4vnt8f
    resourceVersion: "2844"
    uid: 41966d58-0f86-4f8d-86ef-bfa3cb35caa8
  kind: Event
  lastTimestamp: "2026-12-26T10:31:40Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: process-exits.18f4c71f3231ad28
    namespace: patched-process-exits-4vnt8f
    uid: 9961d637-2472-44d5-82d6-11bbea1263f0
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
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-4vnt8f
    resourceVersion: "2844"
    uid: 41966d58-0f86-4f8d-86ef-bfa3cb35caa8
  kind: Event
  lastTimestamp: "2026-12-26T10:31:40Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: process-exits.18f4c71f35048e61
    namespace: patched-process-exits-4vnt8f
    uid: 83d8c865-5374-4bc6-bbd7-50851570b8b2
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
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-4vnt8f
    resourceVersion: "2844"
    uid: 41966d58-0f86-4f8d-86ef-bfa3cb35caa8
  kind: Event
  lastTimestamp: "2026-12-26T10:31:40Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: process-exits.18f4c71f4464f790
    namespace: patched-process-exits-4vnt8f
    uid: 638c2f85-ae1e-4639-8c6c-424f03b15abf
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
  firstTimestamp: "2026-12-26T10:31:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-4vnt8f
    resourceVersion: "2844"
    uid: 41966d58-0f86-4f8d-86ef-bfa3cb35caa8
  kind: Event
  lastTimestamp: "2026-12-26T10:31:42Z"
  message: Back-off restarting failed container main in pod process-exits_patched-process-exits-4vnt8f(41966d58-0f86-4f8d-86ef-bfa3cb35caa8)
  metadata:
    creationTimestamp: "2026-12-26T10:31:29Z"
    name: process-exits.18f4c71fa5b65658
    namespace: patched-process-exits-4vnt8f
    uid: 47262f68-89ff-4105-a194-072cdfa1bcb8
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
