apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:05Z"
    generation: 1
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-wpsp9g
    uid: 255be706-79f7-45f6-ad35-37b627f56520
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
        name: kube-api-access-pxlz9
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
    - name: kube-api-access-pxlz9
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
      lastTransitionTime: "2026-12-25T08:12:06Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:07Z"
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
        name: kube-api-access-pxlz9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:06Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-wpsp9g
    resourceVersion: "14345"
    uid: 255be706-79f7-45f6-ad35-37b627f56520
  kind: Event
  lastTimestamp: "2026-12-25T08:12:06Z"
  message: Successfully assigned patched-projected-keys-missing-wpsp9g/projected-keys-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:07Z"
    name: projected-keys-missing.18f470efd4d1e869
    namespace: patched-projected-keys-missing-wpsp9g
    uid: b8c36b56-2f12-4cd9-a685-088654a55940
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-wpsp9g
    resourceVersion: "14354"
    uid: 255be706-79f7-45f6-ad35-37b627f56520
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: 'ConfigMapKeyNotFound: volume "bundle" needs key "west" of ConfigMap "peers",
    which has no such key; volume "bundle" needs key "north" of Secret "peer-keys",
    which has no such key (SecretKeyNotFound)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: projected-keys-missing.18f470f0074085bf
    namespace: patched-projected-keys-missing-wpsp9g
    uid: badc0bf6-0f87-416b-8abe-95a7efb3848b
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
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-wpsp9g
    resourceVersion: "14354"
    uid: 255be706-79f7-45f6-ad35-37b627f56520
  kind: Event
  lastTimestamp: "2026-12-25T08:12:39Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [configmap references non-existent
    config key: west, references non-existent secret key: north]'
  metadata:
    creationTimestamp: "2026-12-25T08:12:21Z"
    name: projected-keys-missing.18f470f0075bd618
    namespace: patched-projected-keys-missing-wpsp9g
    uid: 8fc91236-4d9c-47ef-b186-7ff5eb0acd16
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
