apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    generation: 1
    name: out-of-memory
    namespace: stock-out-of-memory-knhsmt
    uid: 68246032-8700-4dd9-8cc8-b83e69a85467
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
        name: kube-api-access-vwxbn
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
    - name: kube-api-access-vwxbn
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
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://b8f713e4aade9b7440a06707291c014bda8687d9290c2840d5195bb86bb3b8d0
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://054de51678e1f67eae614a18f5b96d0dd55c76a10de707b4084c15d75e5fab9a
          exitCode: 137
          finishedAt: "2026-12-25T09:33:52Z"
          reason: OOMKilled
          startedAt: "2026-12-25T09:33:46Z"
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
          containerID: containerd://b8f713e4aade9b7440a06707291c014bda8687d9290c2840d5195bb86bb3b8d0
          exitCode: 137
          finishedAt: "2026-12-25T09:34:09Z"
          reason: OOMKilled
          startedAt: "2026-12-25T09:34:04Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vwxbn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.82
    podIPs:
    - ip: 10.244.0.82
    qosClass: Burstable
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    startTime: "2026-12-25T09:33:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-knhsmt
    resourceVersion: "4220"
    uid: 68246032-8700-4dd9-8cc8-b83e69a85467
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: Successfully assigned stock-out-of-memory-knhsmt/out-of-memory to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: out-of-memory.18f47562b643af8c
    namespace: stock-out-of-memory-knhsmt
    uid: 742a27b5-bc99-4e58-97ef-210d1ac1a82f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-knhsmt
    resourceVersion: "4223"
    uid: 68246032-8700-4dd9-8cc8-b83e69a85467
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: out-of-memory.18f47562f03080cc
    namespace: stock-out-of-memory-knhsmt
    uid: caa8935d-bcb1-42a9-9faf-aa197a700759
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
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-knhsmt
    resourceVersion: "4223"
    uid: 68246032-8700-4dd9-8cc8-b83e69a85467
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: out-of-memory.18f47562f453a799
    namespace: stock-out-of-memory-knhsmt
    uid: 92f2e3a0-7f08-4783-a50a-6470600eec51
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
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-knhsmt
    resourceVersion: "4223"
    uid: 68246032-8700-4dd9-8cc8-b83e69a85467
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: out-of-memory.18f475630ef84256
    namespace: stock-out-of-memory-knhsmt
    uid: 0b30624d-5c8b-457c-9a20-110d33dec7eb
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
  firstTimestamp: "2026-12-25T09:33:53Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-knhsmt
    resourceVersion: "4223"
    uid: 68246032-8700-4dd9-8cc8-b83e69a85467
  kind: Event
  lastTimestamp: "2026-12-25T09:34:10Z"
  message: Back-off restarting failed container main in pod out-of-memory_stock-out-of-memory-knhsmt(68246032-8700-4dd9-8cc8-b83e69a85467)
  metadata:
    creationTimestamp: "2026-12-25T09:33:53Z"
    name: out-of-memory.18f47566466b919c
    namespace: stock-out-of-memory-knhsmt
    uid: 875668d4-e037-4fd0-a217-9f8ceb8df6d4
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
