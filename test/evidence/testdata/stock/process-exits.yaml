apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:39Z"
    generation: 1
    name: process-exits
    namespace: stock-process-exits-8qsgg4
    uid: 0d1f5e15-c43c-4082-a44f-1f22ca15fe76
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
        name: kube-api-access-wxqbc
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
    - name: kube-api-access-wxqbc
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
      lastTransitionTime: "2026-12-25T08:10:55Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:35Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:35Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:39Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1b5e0cded2c593b524bf1a954d24ec6b95d98d1d287676e5f569b26ac3e6d412
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://1d7304facada95d775f29da9f4cc12fa33d72477dcaccdc1455dbda9dc9d5f3b
          exitCode: 1
          finishedAt: "2026-12-25T08:11:13Z"
          reason: Error
          startedAt: "2026-12-25T08:11:13Z"
      name: main
      ready: true
      resources: {}
      restartCount: 3
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:11:35Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wxqbc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.148
    podIPs:
    - ip: 10.244.0.148
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:10:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-8qsgg4
    resourceVersion: "12600"
    uid: 0d1f5e15-c43c-4082-a44f-1f22ca15fe76
  kind: Event
  lastTimestamp: "2026-12-25T08:10:40Z"
  message: Successfully assigned stock-process-exits-8qsgg4/process-exits to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:40Z"
    name: process-exits.18f470dbb985193c
    namespace: stock-process-exits-8qsgg4
    uid: 52f918dc-a455-4beb-97c8-b461b0239191
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-8qsgg4
    resourceVersion: "12607"
    uid: 0d1f5e15-c43c-4082-a44f-1f22ca15fe76
  kind: Event
  lastTimestamp: "2026-12-25T08:11:35Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: process-exits.18f470df39a08f5b
    namespace: stock-process-exits-8qsgg4
    uid: 05376b54-8b07-4d45-b6c1-cb9ab618a815
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-8qsgg4
    resourceVersion: "12607"
    uid: 0d1f5e15-c43c-4082-a44f-1f22ca15fe76
  kind: Event
  lastTimestamp: "2026-12-25T08:11:35Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: process-exits.18f470df4e0dee43
    namespace: stock-process-exits-8qsgg4
    uid: d04444a4-5a66-48c8-9c47-deae6099d54f
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-8qsgg4
    resourceVersion: "12607"
    uid: 0d1f5e15-c43c-4082-a44f-1f22ca15fe76
  kind: Event
  lastTimestamp: "2026-12-25T08:11:35Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: process-exits.18f470e00b030d65
    namespace: stock-process-exits-8qsgg4
    uid: 30425b6e-3e83-426e-a489-483dd8cbd514
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-8qsgg4
    resourceVersion: "12607"
    uid: 0d1f5e15-c43c-4082-a44f-1f22ca15fe76
  kind: Event
  lastTimestamp: "2026-12-25T08:11:14Z"
  message: Back-off restarting failed container main in pod process-exits_stock-process-exits-8qsgg4(0d1f5e15-c43c-4082-a44f-1f22ca15fe76)
  metadata:
    creationTimestamp: "2026-12-25T08:11:01Z"
    name: process-exits.18f470e0953a84a9
    namespace: stock-process-exits-8qsgg4
    uid: 55c4a100-de29-46f1-bd0e-1703ca99ac0c
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
