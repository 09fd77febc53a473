apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    generation: 1
    name: out-of-memory
    namespace: patched-out-of-memory-mlq9q8
    uid: a36cc6d5-8295-438b-a71f-20496b2d44e7
  spec:
    containers:
    - command:
      - sh
      - -c
      - sleep 1; dd if=/dev/zero of=/dev/null bs=256M; sleep 4; exit 137
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ls5c7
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
    - name: kube-api-access-ls5c7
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
    allocatedResources:
      memory: 32Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:48Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:48Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://d903ec7e154dbf9ce006cc29fd8caec2d9708ff61d8c09d72ec1f597d8c4aa34
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://2b68df4c3242ffbd485846e5a68a90cc47eb6f67bfaefb73b52f406f329bb3b1
          exitCode: 137
          finishedAt: "2026-12-26T10:31:38Z"
          reason: OOMKilled
          startedAt: "2026-12-26T10:31:33Z"
      name: main
      ready: true
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      restartCount: 2
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:31:48Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ls5c7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.34
    podIPs:
    - ip: 10.244.1.34
    qosClass: Burstable
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    startTime: "2026-12-26T10:31:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-mlq9q8
    resourceVersion: "2694"
    uid: a36cc6d5-8295-438b-a71f-20496b2d44e7
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: Successfully assigned patched-out-of-memory-mlq9q8/out-of-memory to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: out-of-memory.18f4c71e4c4b7970
    namespace: patched-out-of-memory-mlq9q8
    uid: fc142a58-6738-4d27-89da-4b182d820598
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-mlq9q8
    resourceVersion: "2697"
    uid: a36cc6d5-8295-438b-a71f-20496b2d44e7
  kind: Event
  lastTimestamp: "2026-12-26T10:31:48Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: out-of-memory.18f4c71ee1a6bd1a
    namespace: patched-out-of-memory-mlq9q8
    uid: 53649b8c-fb1d-4cc9-983c-20576c518447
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-mlq9q8
    resourceVersion: "2697"
    uid: a36cc6d5-8295-438b-a71f-20496b2d44e7
  kind: Event
  lastTimestamp: "2026-12-26T10:31:48Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: out-of-memory.18f4c71eef35ff82
    namespace: patched-out-of-memory-mlq9q8
    uid: 99daed2f-7653-4cf2-8371-ecb65883f779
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
    name: out-of-memory
    namespace: patched-out-of-memory-mlq9q8
    resourceVersion: "2697"
    uid: a36cc6d5-8295-438b-a71f-20496b2d44e7
  kind: Event
  lastTimestamp: "2026-12-26T10:31:48Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: out-of-memory.18f4c71f219ea05e
    namespace: patched-out-of-memory-mlq9q8
    uid: 8f89bafd-d102-44a5-a1b3-7e0e1559906b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-mlq9q8
    resourceVersion: "2697"
    uid: a36cc6d5-8295-438b-a71f-20496b2d44e7
  kind: Event
  lastTimestamp: "2026-12-26T10:31:39Z"
  message: Back-off restarting failed container main in pod out-of-memory_patched-out-of-memory-mlq9q8(a36cc6d5-8295-438b-a71f-20496b2d44e7)
  metadata:
    creationTimestamp: "2026-12-26T10:31:39Z"
    name: out-of-memory.18f4c721c2065583
    namespace: patched-out-of-memory-mlq9q8
    uid: a4a6fd2c-2189-4108-aea0-3fb41483cd5e
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
