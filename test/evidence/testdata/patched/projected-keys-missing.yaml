apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    generation: 1
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-xbqvcr
    uid: e2882621-edb6-45a4-bad1-12f8dc4b68f7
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
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ck27p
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
    - name: bundle
      projected:
        defaultMode: 420
        sources:
        - configMap:
            items:
            - key: west
              path: west
            name: peers
        - secret:
            items:
            - key: north
              path: north
            name: peer-keys
    - name: kube-api-access-ck27p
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
      lastTransitionTime: "2026-12-25T08:35:24Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:24Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:24Z"
      message: volume "bundle" needs key "west" of ConfigMap "peers", which has no
        such key; volume "bundle" needs key "north" of Secret "peer-keys", which has
        no such key (SecretKeyNotFound)
      observedGeneration: 1
      reason: ConfigMapKeyNotFound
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
          message: volume "bundle" needs key "west" of ConfigMap "peers", which has
            no such key; volume "bundle" needs key "north" of Secret "peer-keys",
            which has no such key (SecretKeyNotFound)
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ck27p
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-xbqvcr
    resourceVersion: "37773"
    uid: e2882621-edb6-45a4-bad1-12f8dc4b68f7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:24Z"
  message: Successfully assigned patched-projected-keys-missing-xbqvcr/projected-keys-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    name: projected-keys-missing.18f47235518eaf17
    namespace: patched-projected-keys-missing-xbqvcr
    uid: b38838d1-c9db-43fb-b146-b23180675192
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-xbqvcr
    resourceVersion: "37776"
    uid: e2882621-edb6-45a4-bad1-12f8dc4b68f7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:24Z"
  message: 'ConfigMapKeyNotFound: volume "bundle" needs key "west" of ConfigMap "peers",
    which has no such key; volume "bundle" needs key "north" of Secret "peer-keys",
    which has no such key (SecretKeyNotFound)'
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: projected-keys-missing.18f4723568bb86b3
    namespace: patched-projected-keys-missing-xbqvcr
    uid: 39b6c61b-b5cb-462d-9b69-663327f19c28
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
  firstTimestamp: "2026-12-25T08:35:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-xbqvcr
    resourceVersion: "37776"
    uid: e2882621-edb6-45a4-bad1-12f8dc4b68f7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:57Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [configmap references non-existent
    config key: west, references non-existent secret key: north]'
  metadata:
    creationTimestamp: "2026-12-25T08:35:30Z"
    name: projected-keys-missing.18f4723568bcc9c3
    namespace: patched-projected-keys-missing-xbqvcr
    uid: b27d2440-2640-4055-b43a-c08b92800e53
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
