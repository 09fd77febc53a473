apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    generation: 1
    name: several-volumes
    namespace: patched-several-volumes-6q6926
    uid: cacd39cf-38b6-4dd8-9b50-af61d255addc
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
        name: kube-api-access-hfh47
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
    - name: kube-api-access-hfh47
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
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:19Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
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
        name: kube-api-access-hfh47
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-6q6926
    resourceVersion: "2261"
    uid: cacd39cf-38b6-4dd8-9b50-af61d255addc
  kind: Event
  lastTimestamp: "2026-12-26T10:31:19Z"
  message: Successfully assigned patched-several-volumes-6q6926/several-volumes to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    name: several-volumes.18f4c71d50f6aec6
    namespace: patched-several-volumes-6q6926
    uid: 2e7969ea-72c5-435f-a9f3-b48b5b8a90b9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-6q6926
    resourceVersion: "2267"
    uid: cacd39cf-38b6-4dd8-9b50-af61d255addc
  kind: Event
  lastTimestamp: "2026-12-26T10:31:20Z"
  message: 'ConfigMapNotFound: volume "theme" needs ConfigMap "colours", which does
    not exist; volume "auth" needs Secret "users", which does not exist (SecretNotFound)'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: several-volumes.18f4c71d5c1996b1
    namespace: patched-several-volumes-6q6926
    uid: 28bf71e8-89aa-4d2f-99ec-e6c9d3c9d8a4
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
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-6q6926
    resourceVersion: "2267"
    uid: cacd39cf-38b6-4dd8-9b50-af61d255addc
  kind: Event
  lastTimestamp: "2026-12-26T10:31:51Z"
  message: 'MountVolume.SetUp failed for volume "auth" : secret "users" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: several-volumes.18f4c71d5d7b09ed
    namespace: patched-several-volumes-6q6926
    uid: b79a0eb2-1e38-482c-9f05-c0ccb8e05a67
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
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-6q6926
    resourceVersion: "2267"
    uid: cacd39cf-38b6-4dd8-9b50-af61d255addc
  kind: Event
  lastTimestamp: "2026-12-26T10:31:51Z"
  message: 'MountVolume.SetUp failed for volume "theme" : configmap "colours" not
    found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: several-volumes.18f4c71d5d74240d
    namespace: patched-several-volumes-6q6926
    uid: b97623c6-62dd-4da2-8126-8d110beb5f9a
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
