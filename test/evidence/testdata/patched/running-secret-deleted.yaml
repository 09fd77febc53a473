apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example: refresh
    creationTimestamp: "2026-12-26T10:31:14Z"
    generation: 1
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-8vvdr6
    uid: d734d1a4-9372-4514-82f4-cb8641369e4a
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pgz2z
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: short-lived
    - name: kube-api-access-pgz2z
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
      lastTransitionTime: "2026-12-26T10:31:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:17Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:17Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://69f6e9a83a94bb48a814842588d7debe43c51e215ee9b3aacaecb57011d6f8e9
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:31:17Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pgz2z
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.9
    podIPs:
    - ip: 10.244.1.9
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-26T10:31:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-8vvdr6
    resourceVersion: "2075"
    uid: d734d1a4-9372-4514-82f4-cb8641369e4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:14Z"
  message: Successfully assigned patched-running-secret-deleted-8vvdr6/running-secret-deleted
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:15Z"
    name: running-secret-deleted.18f4c71c1534028e
    namespace: patched-running-secret-deleted-8vvdr6
    uid: f1751785-7807-41fe-8208-1830ada0d0f9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-8vvdr6
    resourceVersion: "2078"
    uid: d734d1a4-9372-4514-82f4-cb8641369e4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:16Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: running-secret-deleted.18f4c71c8a040b6f
    namespace: patched-running-secret-deleted-8vvdr6
    uid: 0bea2417-c0cc-4969-9caf-e4d3eef43bf5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-8vvdr6
    resourceVersion: "2078"
    uid: d734d1a4-9372-4514-82f4-cb8641369e4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:16Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: running-secret-deleted.18f4c71c969e12e1
    namespace: patched-running-secret-deleted-8vvdr6
    uid: ebd6ccf8-1882-4254-91c1-2fe43c7f5f2e
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-8vvdr6
    resourceVersion: "2078"
    uid: d734d1a4-9372-4514-82f4-cb8641369e4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:17Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: running-secret-deleted.18f4c71cb676addb
    namespace: patched-running-secret-deleted-8vvdr6
    uid: cbb303ad-b179-44a7-8ec8-865d40b7502a
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-8vvdr6
    resourceVersion: "2078"
    uid: d734d1a4-9372-4514-82f4-cb8641369e4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:50Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "short-lived" not
    found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: running-secret-deleted.18f4c71d20e4527a
    namespace: patched-running-secret-deleted-8vvdr6
    uid: e0cb715f-14c6-4117-a4d9-f8f370890d79
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
