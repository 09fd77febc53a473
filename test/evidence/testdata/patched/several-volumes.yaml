apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    generation: 1
    name: several-volumes
    namespace: patched-several-volumes-brl5c6
    uid: a7023368-2b9d-4d2e-b7cb-0b0c690e0a5e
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
        name: kube-api-access-mcwjf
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
    - configMap:
        defaultMode: 420
        name: colours
      name: theme
    - name: auth
      secret:
        defaultMode: 420
        secretName: users
    - name: kube-api-access-mcwjf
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
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: volume "theme" needs ConfigMap "colours", which does not exist; volume
        "auth" needs Secret "users", which does not exist (SecretNotFound)
      observedGeneration: 1
      reason: ConfigMapNotFound
      status: "True"
      type: FailedToStartup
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
          message: volume "theme" needs ConfigMap "colours", which does not exist;
            volume "auth" needs Secret "users", which does not exist (SecretNotFound)
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/theme
        name: theme
      - mountPath: /mnt/auth
        name: auth
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mcwjf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-brl5c6
    resourceVersion: "14557"
    uid: a7023368-2b9d-4d2e-b7cb-0b0c690e0a5e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:13Z"
  message: Successfully assigned patched-several-volumes-brl5c6/several-volumes to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: several-volumes.18f470f152b71670
    namespace: patched-several-volumes-brl5c6
    uid: 954fbfda-0be4-44b4-940a-d3458757b113
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-brl5c6
    resourceVersion: "14572"
    uid: a7023368-2b9d-4d2e-b7cb-0b0c690e0a5e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:13Z"
  message: 'SecretNotFound: volume "auth" needs Secret "users", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: several-volumes.18f470f17c2829a8
    namespace: patched-several-volumes-brl5c6
    uid: e126084a-b3fc-4284-8f56-f0559304c93d
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-brl5c6
    resourceVersion: "14572"
    uid: a7023368-2b9d-4d2e-b7cb-0b0c690e0a5e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:13Z"
  message: 'ConfigMapNotFound: volume "theme" needs ConfigMap "colours", which does
    not exist; volume "auth" needs Secret "users", which does not exist (SecretNotFound)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    name: several-volumes.18f470f17d2fd26f
    namespace: patched-several-volumes-brl5c6
    uid: c2424509-b79d-4a36-84ab-2870fafdc856
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-brl5c6
    resourceVersion: "14572"
    uid: a7023368-2b9d-4d2e-b7cb-0b0c690e0a5e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:45Z"
  message: 'MountVolume.SetUp failed for volume "auth" : secret "users" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:26Z"
    name: several-volumes.18f470f17c2929be
    namespace: patched-several-volumes-brl5c6
    uid: 50a8b00f-bc96-4fc2-9af0-55154f98e032
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-brl5c6
    resourceVersion: "14572"
    uid: a7023368-2b9d-4d2e-b7cb-0b0c690e0a5e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:45Z"
  message: 'MountVolume.SetUp failed for volume "theme" : configmap "colours" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:26Z"
    name: several-volumes.18f470f17d3b1450
    namespace: patched-several-volumes-brl5c6
    uid: c8f26062-57b6-4ce3-903e-f32c99ed2fa3
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
