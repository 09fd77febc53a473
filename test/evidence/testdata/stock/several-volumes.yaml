apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    generation: 1
    name: several-volumes
    namespace: stock-several-volumes-rx8wkv
    uid: 4abd7ee9-2736-4628-bf8d-09dbec722cd8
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
      - mountPath: /mnt/theme
        name: theme
      - mountPath: /mnt/auth
        name: auth
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g6dxz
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
    - configMap:
        defaultMode: 420
        name: colours
      name: theme
    - name: auth
      secret:
        defaultMode: 420
        secretName: users
    - name: kube-api-access-g6dxz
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
      lastTransitionTime: "2026-12-25T08:34:22Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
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
      - mountPath: /mnt/theme
        name: theme
      - mountPath: /mnt/auth
        name: auth
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g6dxz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:22Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: stock-several-volumes-rx8wkv
    resourceVersion: "36530"
    uid: 4abd7ee9-2736-4628-bf8d-09dbec722cd8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:22Z"
  message: Successfully assigned stock-several-volumes-rx8wkv/several-volumes to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: several-volumes.18f47226e3019ade
    namespace: stock-several-volumes-rx8wkv
    uid: 9753250a-5e8d-4b4d-9649-d4ff9a43a0ad
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: stock-several-volumes-rx8wkv
    resourceVersion: "36531"
    uid: 4abd7ee9-2736-4628-bf8d-09dbec722cd8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: 'MountVolume.SetUp failed for volume "auth" : secret "users" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    name: several-volumes.18f47226f9bf3523
    namespace: stock-several-volumes-rx8wkv
    uid: 121dd335-d670-4ee3-8d5e-c5cf622ad224
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: stock-several-volumes-rx8wkv
    resourceVersion: "36531"
    uid: 4abd7ee9-2736-4628-bf8d-09dbec722cd8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: 'MountVolume.SetUp failed for volume "theme" : configmap "colours" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    name: several-volumes.18f47226f9c7eed3
    namespace: stock-several-volumes-rx8wkv
    uid: 1ec4e213-5cfe-4d88-93de-99577e10b072
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
