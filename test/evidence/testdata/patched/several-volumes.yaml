apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    generation: 1
    name: several-volumes
    namespace: patched-several-volumes-c7xvxq
    uid: b8eb1753-5d5d-4816-9f11-14373e11b9a2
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
        name: kube-api-access-cmb9h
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
    - name: kube-api-access-cmb9h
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
      lastTransitionTime: "2026-12-25T08:35:41Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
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
        name: kube-api-access-cmb9h
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-c7xvxq
    resourceVersion: "38204"
    uid: b8eb1753-5d5d-4816-9f11-14373e11b9a2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:41Z"
  message: Successfully assigned patched-several-volumes-c7xvxq/several-volumes to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: several-volumes.18f4723937b76208
    namespace: patched-several-volumes-c7xvxq
    uid: f4207d88-d380-431f-93f6-feb211023191
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-c7xvxq
    resourceVersion: "38209"
    uid: b8eb1753-5d5d-4816-9f11-14373e11b9a2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:41Z"
  message: 'ConfigMapNotFound: volume "theme" needs ConfigMap "colours", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: several-volumes.18f47239427f5532
    namespace: patched-several-volumes-c7xvxq
    uid: a945707c-9d9e-4d43-b319-767f0ad0fdb5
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
  firstTimestamp: "2026-12-25T08:35:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-c7xvxq
    resourceVersion: "38209"
    uid: b8eb1753-5d5d-4816-9f11-14373e11b9a2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:57Z"
  message: 'MountVolume.SetUp failed for volume "theme" : configmap "colours" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: several-volumes.18f4723942804426
    namespace: patched-several-volumes-c7xvxq
    uid: 97eaba89-a60a-47f7-b842-c3351ce98f3e
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-c7xvxq
    resourceVersion: "38209"
    uid: b8eb1753-5d5d-4816-9f11-14373e11b9a2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:57Z"
  message: 'MountVolume.SetUp failed for volume "auth" : secret "users" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: several-volumes.18f4723942e0e0e5
    namespace: patched-several-volumes-c7xvxq
    uid: b82269e4-5463-4616-a153-b75d55ed3f32
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
