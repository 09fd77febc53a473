apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    generation: 1
    name: healthy
    namespace: stock-healthy-b7gb5l
    uid: 1156dbe1-dfa9-4b10-97a8-7e8a1d8164fd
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
        name: kube-api-access-q9n9g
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
    - name: kube-api-access-q9n9g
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
      lastTransitionTime: "2026-12-26T10:30:39Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:40Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:40Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:37Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d224eb0fc6448415f90ce3fc5f7e3af3459addb756fb0de430034f6ff32ad298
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
          startedAt: "2026-12-26T10:30:40Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q9n9g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.35
    podIPs:
    - ip: 10.244.0.35
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: stock-healthy-b7gb5l
    resourceVersion: "1008"
    uid: 1156dbe1-dfa9-4b10-97a8-7e8a1d8164fd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:37Z"
  message: Successfully assigned stock-healthy-b7gb5l/healthy to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: healthy.18f4c71373f16349
    namespace: stock-healthy-b7gb5l
    uid: a1f29fc7-a63e-4c20-bc8d-03c11204e8e7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-b7gb5l
    resourceVersion: "1010"
    uid: 1156dbe1-dfa9-4b10-97a8-7e8a1d8164fd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: healthy.18f4c713cf32d5af
    namespace: stock-healthy-b7gb5l
    uid: ebaf33db-7a7e-44ea-9fe0-30ed25454fd0
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-b7gb5l
    resourceVersion: "1010"
    uid: 1156dbe1-dfa9-4b10-97a8-7e8a1d8164fd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: healthy.18f4c713e43984a0
    namespace: stock-healthy-b7gb5l
    uid: b79d83a4-2d24-4d50-8a2d-cc8db20dc800
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-b7gb5l
    resourceVersion: "1010"
    uid: 1156dbe1-dfa9-4b10-97a8-7e8a1d8164fd
  kind: Event
  lastTimestamp: "2026-12-26T10:30:40Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: healthy.18f4c71426c5644e
    namespace: stock-healthy-b7gb5l
    uid: 71e901d3-de4b-4414-ab8f-5d0e78650934
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
