apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    generation: 1
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-np5nl9
    uid: 82162469-cbfb-4149-b0f5-456f0b0dd57c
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
        name: kube-api-access-z2cpt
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
    - name: kube-api-access-z2cpt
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
      lastTransitionTime: "2026-12-26T10:31:25Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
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
        name: kube-api-access-z2cpt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:25Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-np5nl9
    resourceVersion: "2786"
    uid: 82162469-cbfb-4149-b0f5-456f0b0dd57c
  kind: Event
  lastTimestamp: "2026-12-26T10:31:25Z"
  message: Successfully assigned patched-projected-keys-missing-np5nl9/projected-keys-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    name: projected-keys-missing.18f4c71eb13e485e
    namespace: patched-projected-keys-missing-np5nl9
    uid: f23a2a2b-0c38-4638-aa4f-2d30daa44f50
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-np5nl9
    resourceVersion: "2787"
    uid: 82162469-cbfb-4149-b0f5-456f0b0dd57c
  kind: Event
  lastTimestamp: "2026-12-26T10:31:25Z"
  message: 'ConfigMapKeyNotFound: volume "bundle" needs key "west" of ConfigMap "peers",
    which has no such key; volume "bundle" needs key "north" of Secret "peer-keys",
    which has no such key (SecretKeyNotFound)'
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    name: projected-keys-missing.18f4c71eb918b765
    namespace: patched-projected-keys-missing-np5nl9
    uid: 51b1cfb8-bf2d-4aa2-9510-495e77af85a9
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-np5nl9
    resourceVersion: "2787"
    uid: 82162469-cbfb-4149-b0f5-456f0b0dd57c
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [configmap references non-existent
    config key: west, references non-existent secret key: north]'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: projected-keys-missing.18f4c71ebec587e8
    namespace: patched-projected-keys-missing-np5nl9
    uid: 9d3ee361-77c0-476f-abe1-c677e15f15c6
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
