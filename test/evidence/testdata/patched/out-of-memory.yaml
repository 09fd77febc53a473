apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:22Z"
    generation: 1
    name: out-of-memory
    namespace: patched-out-of-memory-4b2zzx
    uid: 87d133d6-a082-4ae2-803f-c3d4d00154f7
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
        name: kube-api-access-dxg7d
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
    - name: kube-api-access-dxg7d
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
      lastTransitionTime: "2026-12-25T08:36:02Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:36:02Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:22Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://483741dd41428ac7e9d15b425ddebe7d28bc972c8efcd6829fa71e421651a66a
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://736b2ab116fc79c61156e9da96a0df3291ee4a0710a287f44e1bd0ae76e62807
          exitCode: 137
          finishedAt: "2026-12-25T08:35:43Z"
          reason: OOMKilled
          startedAt: "2026-12-25T08:35:38Z"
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
          containerID: containerd://483741dd41428ac7e9d15b425ddebe7d28bc972c8efcd6829fa71e421651a66a
          exitCode: 137
          finishedAt: "2026-12-25T08:36:02Z"
          reason: OOMKilled
          startedAt: "2026-12-25T08:35:57Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dxg7d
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
    qosClass: Burstable
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    startTime: "2026-12-25T08:35:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-4b2zzx
    resourceVersion: "37721"
    uid: 87d133d6-a082-4ae2-803f-c3d4d00154f7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: Successfully assigned patched-out-of-memory-4b2zzx/out-of-memory to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: out-of-memory.18f47234f9c0210c
    namespace: patched-out-of-memory-4b2zzx
    uid: 61df1318-0d30-4c31-baa2-d24bbc714b72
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
    name: out-of-memory
    namespace: patched-out-of-memory-4b2zzx
    resourceVersion: "37725"
    uid: 87d133d6-a082-4ae2-803f-c3d4d00154f7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:56Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: out-of-memory.18f47235fe83ba9a
    namespace: patched-out-of-memory-4b2zzx
    uid: 517a962e-2cc3-44d5-ad1b-80582affff3c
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
  firstTimestamp: "2026-12-25T08:35:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-4b2zzx
    resourceVersion: "37725"
    uid: 87d133d6-a082-4ae2-803f-c3d4d00154f7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:56Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: out-of-memory.18f4723635712d71
    namespace: patched-out-of-memory-4b2zzx
    uid: 03bedacb-739c-419b-a0f0-f4fde19f6c19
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
    name: out-of-memory
    namespace: patched-out-of-memory-4b2zzx
    resourceVersion: "37725"
    uid: 87d133d6-a082-4ae2-803f-c3d4d00154f7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:57Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:35Z"
    name: out-of-memory.18f47236bbb48665
    namespace: patched-out-of-memory-4b2zzx
    uid: 52db9503-aa14-4e95-8c56-df745416d6f2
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
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-4b2zzx
    resourceVersion: "37725"
    uid: 87d133d6-a082-4ae2-803f-c3d4d00154f7
  kind: Event
  lastTimestamp: "2026-12-25T08:36:02Z"
  message: Back-off restarting failed container main in pod out-of-memory_patched-out-of-memory-4b2zzx(87d133d6-a082-4ae2-803f-c3d4d00154f7)
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: out-of-memory.18f4723a7efe2cf9
    namespace: patched-out-of-memory-4b2zzx
    uid: 3a80be07-8266-4881-8932-d0c24c0df882
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
