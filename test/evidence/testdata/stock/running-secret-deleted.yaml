apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example: refresh
    creationTimestamp: "2026-12-25T08:34:17Z"
    generation: 1
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-lq9wsh
    uid: be4e42ac-c5c1-43fe-b3b6-eed1e5ccdbdd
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
        name: kube-api-access-v4fsc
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: short-lived
    - name: kube-api-access-v4fsc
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
      lastTransitionTime: "2026-12-25T08:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:21Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:21Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e7564bf6516887c5ccd6cdc2e00b3a9fda10e70afda0a845088a2c6eefae0fda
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
          startedAt: "2026-12-25T08:34:21Z"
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
        name: kube-api-access-v4fsc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.193
    podIPs:
    - ip: 10.244.0.193
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:34:17Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-lq9wsh
    resourceVersion: "36273"
    uid: be4e42ac-c5c1-43fe-b3b6-eed1e5ccdbdd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:17Z"
  message: Successfully assigned stock-running-secret-deleted-lq9wsh/running-secret-deleted
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: running-secret-deleted.18f47225a9cee04d
    namespace: stock-running-secret-deleted-lq9wsh
    uid: 1a60b35f-653b-45eb-87e3-7a0945272b58
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-lq9wsh
    resourceVersion: "36276"
    uid: be4e42ac-c5c1-43fe-b3b6-eed1e5ccdbdd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:20Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:20Z"
    name: running-secret-deleted.18f47226568b3129
    namespace: stock-running-secret-deleted-lq9wsh
    uid: cdff2e4d-b0e1-4324-9f27-c80f27633270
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
  firstTimestamp: "2026-12-25T08:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-lq9wsh
    resourceVersion: "36276"
    uid: be4e42ac-c5c1-43fe-b3b6-eed1e5ccdbdd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:20Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:20Z"
    name: running-secret-deleted.18f472265e260584
    namespace: stock-running-secret-deleted-lq9wsh
    uid: 378fbb3f-5444-4f6a-bf60-518b669a401e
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
  firstTimestamp: "2026-12-25T08:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-lq9wsh
    resourceVersion: "36276"
    uid: be4e42ac-c5c1-43fe-b3b6-eed1e5ccdbdd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:21Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:21Z"
    name: running-secret-deleted.18f47226ad0bd6ad
    namespace: stock-running-secret-deleted-lq9wsh
    uid: 16a2f9ce-7330-43c0-9607-386807477aae
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-lq9wsh
    resourceVersion: "36276"
    uid: be4e42ac-c5c1-43fe-b3b6-eed1e5ccdbdd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "short-lived" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    name: running-secret-deleted.18f47226f31c4f6f
    namespace: stock-running-secret-deleted-lq9wsh
    uid: 21fb1fbc-716a-472b-bea4-882f044a1077
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
