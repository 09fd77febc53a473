apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:38Z"
    generation: 1
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-n7z4zj
    uid: c2a94ac5-8f4e-49c3-89af-a0e15e4984e5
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
      - mountPath: /mnt/keys
        name: keys
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8gv7c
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
    - name: keys
      secret:
        defaultMode: 420
        items:
        - key: private
          path: private
        secretName: signing
    - name: kube-api-access-8gv7c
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
      lastTransitionTime: "2026-12-25T08:35:38Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:38Z"
      message: volume "keys" needs key "private" of Secret "signing", which has no
        such key
      observedGeneration: 1
      reason: SecretKeyNotFound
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
          message: volume "keys" needs key "private" of Secret "signing", which has
            no such key
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/keys
        name: keys
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8gv7c
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-n7z4zj
    resourceVersion: "38123"
    uid: c2a94ac5-8f4e-49c3-89af-a0e15e4984e5
  kind: Event
  lastTimestamp: "2026-12-25T08:35:38Z"
  message: Successfully assigned patched-secret-volume-key-missing-n7z4zj/secret-volume-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:38Z"
    name: secret-volume-key-missing.18f472389ccdf21b
    namespace: patched-secret-volume-key-missing-n7z4zj
    uid: d5c919c2-1697-4a6d-960e-75a4f2dce7f9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-n7z4zj
    resourceVersion: "38124"
    uid: c2a94ac5-8f4e-49c3-89af-a0e15e4984e5
  kind: Event
  lastTimestamp: "2026-12-25T08:35:38Z"
  message: 'SecretKeyNotFound: volume "keys" needs key "private" of Secret "signing",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T08:35:38Z"
    name: secret-volume-key-missing.18f47238a9654d06
    namespace: patched-secret-volume-key-missing-n7z4zj
    uid: 46f91a27-8bee-40ff-b1eb-c82b1d45eb35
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
  firstTimestamp: "2026-12-25T08:35:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-n7z4zj
    resourceVersion: "38124"
    uid: c2a94ac5-8f4e-49c3-89af-a0e15e4984e5
  kind: Event
  lastTimestamp: "2026-12-25T08:36:10Z"
  message: 'MountVolume.SetUp failed for volume "keys" : references non-existent secret
    key: private'
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: secret-volume-key-missing.18f47238a9666766
    namespace: patched-secret-volume-key-missing-n7z4zj
    uid: d0929ead-4b74-4779-b3cd-1bddedd3789b
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
