apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    generation: 1
    name: out-of-memory
    namespace: stock-out-of-memory-cggb5f
    uid: df4d8a84-aeb0-4d62-bdfd-d64085bfa467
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
        name: kube-api-access-wbmqm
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
    - name: kube-api-access-wbmqm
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
      lastTransitionTime: "2026-12-26T10:30:42Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:07Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:07Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://7f6d5882cb1e22dcb4e30409a9e69bd4a1ab511d21120d1f40bdeedc271ee868
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://2f2bb97f6d981cbe23bd8ef6613d83e3143faa5886802dfe014df7cd4e214cd6
          exitCode: 137
          finishedAt: "2026-12-26T10:30:54Z"
          reason: OOMKilled
          startedAt: "2026-12-26T10:30:49Z"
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
          startedAt: "2026-12-26T10:31:07Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wbmqm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.49
    podIPs:
    - ip: 10.244.0.49
    qosClass: Burstable
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    startTime: "2026-12-26T10:30:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-cggb5f
    resourceVersion: "1274"
    uid: df4d8a84-aeb0-4d62-bdfd-d64085bfa467
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: Successfully assigned stock-out-of-memory-cggb5f/out-of-memory to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    name: out-of-memory.18f4c71447abde1d
    namespace: stock-out-of-memory-cggb5f
    uid: bd801ef9-b3c5-4353-9c02-a07a3230957f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-cggb5f
    resourceVersion: "1276"
    uid: df4d8a84-aeb0-4d62-bdfd-d64085bfa467
  kind: Event
  lastTimestamp: "2026-12-26T10:31:07Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: out-of-memory.18f4c714a77763cf
    namespace: stock-out-of-memory-cggb5f
    uid: ca21bbd2-75ff-4958-a7f9-93a000d35183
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
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-cggb5f
    resourceVersion: "1276"
    uid: df4d8a84-aeb0-4d62-bdfd-d64085bfa467
  kind: Event
  lastTimestamp: "2026-12-26T10:31:07Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: out-of-memory.18f4c714a91d89b5
    namespace: stock-out-of-memory-cggb5f
    uid: da77f3cb-fd8b-4d20-a82e-6dc2ba660bd4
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
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-cggb5f
    resourceVersion: "1276"
    uid: df4d8a84-aeb0-4d62-bdfd-d64085bfa467
  kind: Event
  lastTimestamp: "2026-12-26T10:31:07Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: out-of-memory.18f4c714cfa9f212
    namespace: stock-out-of-memory-cggb5f
    uid: 8389bf0d-27a2-4801-a5b2-82c3b768ad9f
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: stock-out-of-memory-cggb5f
    resourceVersion: "1276"
    uid: df4d8a84-aeb0-4d62-bdfd-d64085bfa467
  kind: Event
  lastTimestamp: "2026-12-26T10:30:55Z"
  message: Back-off restarting failed container main in pod out-of-memory_stock-out-of-memory-cggb5f(df4d8a84-aeb0-4d62-bdfd-d64085bfa467)
  metadata:
    creationTimestamp: "2026-12-26T10:30:55Z"
    name: out-of-memory.18f4c71796ba0cd9
    namespace: stock-out-of-memory-cggb5f
    uid: f63f17a0-8c73-4493-affa-0898acffa2a5
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
