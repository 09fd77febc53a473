apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:34Z"
    generation: 1
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-rcdms5
    uid: ffad1596-138c-48d6-b185-b8502c298587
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qjjs7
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
    - hostPath:
        path: /mnt
        type: File
      name: data
    - name: kube-api-access-qjjs7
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
      lastTransitionTime: "2026-12-25T08:10:35Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qjjs7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-rcdms5
    resourceVersion: "12418"
    uid: ffad1596-138c-48d6-b185-b8502c298587
  kind: Event
  lastTimestamp: "2026-12-25T08:10:35Z"
  message: Successfully assigned stock-host-path-wrong-type-rcdms5/host-path-wrong-type
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    name: host-path-wrong-type.18f470da8ebe3d19
    namespace: stock-host-path-wrong-type-rcdms5
    uid: 43dec4f9-2750-40df-a840-8a53d3284d3b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-rcdms5
    resourceVersion: "12429"
    uid: ffad1596-138c-48d6-b185-b8502c298587
  kind: Event
  lastTimestamp: "2026-12-25T08:11:07Z"
  message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed:
    /mnt is not a file, it''s a Directory'
  metadata:
    creationTimestamp: "2026-12-25T08:10:37Z"
    name: host-path-wrong-type.18f470da9e66d67f
    namespace: stock-host-path-wrong-type-rcdms5
    uid: 112c331f-c46d-4fdc-8fdb-9afd69896395
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
