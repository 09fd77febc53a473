apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:02Z"
    generation: 1
    name: healthy
    namespace: stock-healthy-grjvhs
    uid: febd8c68-e197-489e-80f0-d7a0e492c0e4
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
        name: kube-api-access-8dngk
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
    - name: kube-api-access-8dngk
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
      lastTransitionTime: "2026-12-25T08:34:11Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:02Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:02Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0568cfaf22c31caeed0a90cc24416ac7d2c809ca25e62fe473a3275175757f9d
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
          startedAt: "2026-12-25T08:34:12Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8dngk
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.160
    podIPs:
    - ip: 10.244.0.160
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:02Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:02Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: stock-healthy-grjvhs
    resourceVersion: "35741"
    uid: febd8c68-e197-489e-80f0-d7a0e492c0e4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:02Z"
  message: Successfully assigned stock-healthy-grjvhs/healthy to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:02Z"
    name: healthy.18f472223b5bf538
    namespace: stock-healthy-grjvhs
    uid: fc2d986d-a591-4b3e-a21a-b744e3aaadba
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-grjvhs
    resourceVersion: "35743"
    uid: febd8c68-e197-489e-80f0-d7a0e492c0e4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:11Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:11Z"
    name: healthy.18f4722435aa3649
    namespace: stock-healthy-grjvhs
    uid: 06b2e3f2-b6ee-4e6f-8b54-3114ff7b3b83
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
  firstTimestamp: "2026-12-25T08:34:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-grjvhs
    resourceVersion: "35743"
    uid: febd8c68-e197-489e-80f0-d7a0e492c0e4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:11Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:12Z"
    name: healthy.18f47224400ddc6d
    namespace: stock-healthy-grjvhs
    uid: 1ae07d5b-e6c8-4434-a40b-f18ed902765e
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
  firstTimestamp: "2026-12-25T08:34:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-grjvhs
    resourceVersion: "35743"
    uid: febd8c68-e197-489e-80f0-d7a0e492c0e4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:12Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:12Z"
    name: healthy.18f47224a6ed2055
    namespace: stock-healthy-grjvhs
    uid: 43d17750-72f6-4afb-9a3e-8b1163bf1f28
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
