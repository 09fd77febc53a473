apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:38Z"
    generation: 1
    name: out-of-memory
    namespace: stock-out-of-memory-w9ktjw
    uid: d2e4742d-9073-4997-bab5-e03b6723da0b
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
        name: kube-api-access-92drg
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
    - name: kube-api-access-92drg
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
      lastTransitionTime: "2026-12-25T08:10:46Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:39Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:23Z"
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
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://cffac136a0947d73cc66aa08312887f281b8affa6e1c678fe2a39fedb99d28c4
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://d8eb3d5a34ea44d6989c8f720e1d3ff9bbcfc16596741f869f50b81fe173f70f
          exitCode: 137
          finishedAt: "2026-12-25T08:11:06Z"
          reason: OOMKilled
          startedAt: "2026-12-25T08:11:01Z"
      name: main
      ready: false
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://cffac136a0947d73cc66aa08312887f281b8affa6e1c678fe2a39fedb99d28c4
          exitCode: 137
          finishedAt: "2026-12-25T08:11:22Z"
          reason: OOMKilled
          startedAt: "2026-12-25T08:11:17Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-92drg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.145
    podIPs:
    - ip: 10.244.0.145
    qosClass: Burstable
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    startTime: "2026-12-25T08:10:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-w9ktjw
    resourceVersion: "12581"
    uid: d2e4742d-9073-4997-bab5-e03b6723da0b
  kind: Event
  lastTimestamp: "2026-12-25T08:10:39Z"
  message: Successfully assigned stock-out-of-memory-w9ktjw/out-of-memory to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:39Z"
    name: out-of-memory.18f470db89c9c203
    namespace: stock-out-of-memory-w9ktjw
    uid: a8ea4be8-6e23-4577-961e-e41159ade87c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-w9ktjw
    resourceVersion: "12585"
    uid: d2e4742d-9073-4997-bab5-e03b6723da0b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:17Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: out-of-memory.18f470dd4b05d453
    namespace: stock-out-of-memory-w9ktjw
    uid: 30f7a0f7-1206-45fd-95f8-07ada61f532b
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
  firstTimestamp: "2026-12-25T08:10:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-w9ktjw
    resourceVersion: "12585"
    uid: d2e4742d-9073-4997-bab5-e03b6723da0b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:17Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: out-of-memory.18f470dd7320d65e
    namespace: stock-out-of-memory-w9ktjw
    uid: 28c27271-79ef-4894-82d0-42007ef3df4c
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-w9ktjw
    resourceVersion: "12585"
    uid: d2e4742d-9073-4997-bab5-e03b6723da0b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:17Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: out-of-memory.18f470df3342095f
    namespace: stock-out-of-memory-w9ktjw
    uid: 0477d449-d069-486c-8b3d-2128d28b57f6
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-w9ktjw
    resourceVersion: "12585"
    uid: d2e4742d-9073-4997-bab5-e03b6723da0b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:23Z"
  message: Back-off restarting failed container main in pod out-of-memory_stock-out-of-memory-w9ktjw(d2e4742d-9073-4997-bab5-e03b6723da0b)
  metadata:
    creationTimestamp: "2026-12-25T08:11:07Z"
    name: out-of-memory.18f470e203c2848e
    namespace: stock-out-of-memory-w9ktjw
    uid: 56db9e5b-d966-4da8-8f1c-953fb785bf62
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
