apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    name: out-of-memory
    namespace: stock-out-of-memory-xkcj86
    uid: 9e3b8bb5-543e-492f-bfcb-c0fe439a1e93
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
        name: kube-api-access-xrj89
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
    - name: kube-api-access-xrj89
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
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:50Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:50Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://29f2d2484ad9214d026a3c42d4ef24c55b84d459167d0bbf5fabf7c7d5e1d732
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://f7667738201c68eb7c2e0808a0cce6ae311d78a45f4c209c316a8e25322a45bd
          exitCode: 137
          finishedAt: "2026-12-25T08:34:31Z"
          reason: OOMKilled
          startedAt: "2026-12-25T08:34:26Z"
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
          containerID: containerd://29f2d2484ad9214d026a3c42d4ef24c55b84d459167d0bbf5fabf7c7d5e1d732
          exitCode: 137
          finishedAt: "2026-12-25T08:34:50Z"
          reason: OOMKilled
          startedAt: "2026-12-25T08:34:45Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xrj89
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.184
    podIPs:
    - ip: 10.244.0.184
    qosClass: Burstable
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    startTime: "2026-12-25T08:34:15Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-xkcj86
    resourceVersion: "36110"
    uid: 9e3b8bb5-543e-492f-bfcb-c0fe439a1e93
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: Successfully assigned stock-out-of-memory-xkcj86/out-of-memory to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: out-of-memory.18f47225238847fd
    namespace: stock-out-of-memory-xkcj86
    uid: 990c5cfc-b0a1-4641-b5f9-12b315bbac21
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-xkcj86
    resourceVersion: "36116"
    uid: 9e3b8bb5-543e-492f-bfcb-c0fe439a1e93
  kind: Event
  lastTimestamp: "2026-12-25T08:34:45Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: out-of-memory.18f472259c689256
    namespace: stock-out-of-memory-xkcj86
    uid: f4f40f2b-e138-4c5d-9d9e-f443fbe1c25d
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
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-xkcj86
    resourceVersion: "36116"
    uid: 9e3b8bb5-543e-492f-bfcb-c0fe439a1e93
  kind: Event
  lastTimestamp: "2026-12-25T08:34:45Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: out-of-memory.18f47225a3b30c2c
    namespace: stock-out-of-memory-xkcj86
    uid: b55c5097-47c2-47af-a172-582282858ae2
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-xkcj86
    resourceVersion: "36116"
    uid: 9e3b8bb5-543e-492f-bfcb-c0fe439a1e93
  kind: Event
  lastTimestamp: "2026-12-25T08:34:45Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: out-of-memory.18f47225d98cf717
    namespace: stock-out-of-memory-xkcj86
    uid: 732e1d84-9ee4-4f45-95fa-43cc44fe4c99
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
  firstTimestamp: "2026-12-25T08:34:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-xkcj86
    resourceVersion: "36116"
    uid: 9e3b8bb5-543e-492f-bfcb-c0fe439a1e93
  kind: Event
  lastTimestamp: "2026-12-25T08:34:50Z"
  message: Back-off restarting failed container main in pod out-of-memory_stock-out-of-memory-xkcj86(9e3b8bb5-543e-492f-bfcb-c0fe439a1e93)
  metadata:
    creationTimestamp: "2026-12-25T08:34:32Z"
    name: out-of-memory.18f47229390b4698
    namespace: stock-out-of-memory-xkcj86
    uid: 2fc1220f-2689-4d61-99b0-d7fbaaa313ef
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
