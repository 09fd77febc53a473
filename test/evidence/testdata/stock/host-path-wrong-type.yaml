apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-x8drvp
    uid: c989613e-2c49-4cb0-ad42-029b6a6541bc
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
        name: kube-api-access-dqtkd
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
    - name: kube-api-access-dqtkd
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
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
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
        name: kube-api-access-dqtkd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-x8drvp
    resourceVersion: "3949"
    uid: c989613e-2c49-4cb0-ad42-029b6a6541bc
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: Successfully assigned stock-host-path-wrong-type-x8drvp/host-path-wrong-type
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: host-path-wrong-type.18f47561d32630c3
    namespace: stock-host-path-wrong-type-x8drvp
    uid: f7a0f824-b545-488a-a836-85039968a2c1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-x8drvp
    resourceVersion: "3965"
    uid: c989613e-2c49-4cb0-ad42-029b6a6541bc
  kind: Event
  lastTimestamp: "2026-12-25T09:34:06Z"
  message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed:
    /mnt is not a file, it''s a Directory'
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: host-path-wrong-type.18f47561e080e5c3
    namespace: stock-host-path-wrong-type-x8drvp
    uid: ee7befff-da1b-429c-9a3e-af24226e6f25
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
