apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:13Z"
    generation: 1
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-7xh542
    uid: 636724dc-2e6a-46e2-822a-b06cfdb02210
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4jk6t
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
    - name: unused
      secret:
        defaultMode: 420
        secretName: absent
    - name: kube-api-access-4jk6t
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
      lastTransitionTime: "2026-12-26T10:31:13Z"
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
      lastTransitionTime: "2026-12-26T10:31:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://30dacdd934053505c7d7681ee64bcde175415b1270ae3073f06ced402bc521c8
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4jk6t
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.7
    podIPs:
    - ip: 10.244.1.7
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-7xh542
    resourceVersion: "2019"
    uid: 636724dc-2e6a-46e2-822a-b06cfdb02210
  kind: Event
  lastTimestamp: "2026-12-26T10:31:13Z"
  message: Successfully assigned patched-volume-not-mounted-7xh542/volume-not-mounted
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:14Z"
    name: volume-not-mounted.18f4c71bdd5600dc
    namespace: patched-volume-not-mounted-7xh542
    uid: 613de379-9bbf-43ba-bfca-4408b94b0d3a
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
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-7xh542
    resourceVersion: "2033"
    uid: 636724dc-2e6a-46e2-822a-b06cfdb02210
  kind: Event
  lastTimestamp: "2026-12-26T10:31:16Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:17Z"
    name: volume-not-mounted.18f4c71c7efce0bb
    namespace: patched-volume-not-mounted-7xh542
    uid: 6947a420-e46e-4e2e-b334-3a8608da601e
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
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-7xh542
    resourceVersion: "2033"
    uid: 636724dc-2e6a-46e2-822a-b06cfdb02210
  kind: Event
  lastTimestamp: "2026-12-26T10:31:16Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: volume-not-mounted.18f4c71c891eb1e3
    namespace: patched-volume-not-mounted-7xh542
    uid: f3bcd3e3-e580-4507-a6cc-719934e90f79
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
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-7xh542
    resourceVersion: "2033"
    uid: 636724dc-2e6a-46e2-822a-b06cfdb02210
  kind: Event
  lastTimestamp: "2026-12-26T10:31:17Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: volume-not-mounted.18f4c71cac68e545
    namespace: patched-volume-not-mounted-7xh542
    uid: e7d31c4c-a8b8-4b0f-bec5-1faa49e09677
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
