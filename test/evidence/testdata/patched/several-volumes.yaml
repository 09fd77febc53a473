apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    generation: 1
    name: several-volumes
    namespace: patched-several-volumes-jfd54l
    uid: 28f81553-c65e-4cb4-947f-ad08def6571a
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
        name: kube-api-access-gm9b9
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
    - name: kube-api-access-gm9b9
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
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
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
        name: kube-api-access-gm9b9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-jfd54l
    resourceVersion: "6194"
    uid: 28f81553-c65e-4cb4-947f-ad08def6571a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Successfully assigned patched-several-volumes-jfd54l/several-volumes to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: several-volumes.18f475701b6e1399
    namespace: patched-several-volumes-jfd54l
    uid: d9d69646-0932-4771-b6ea-d07abd798836
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-jfd54l
    resourceVersion: "6197"
    uid: 28f81553-c65e-4cb4-947f-ad08def6571a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: 'SecretNotFound: volume "auth" needs Secret "users", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: several-volumes.18f475702d0ff8a7
    namespace: patched-several-volumes-jfd54l
    uid: 9a57756c-f441-45b4-8f89-f50b9428ffc6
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-jfd54l
    resourceVersion: "6197"
    uid: 28f81553-c65e-4cb4-947f-ad08def6571a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: 'ConfigMapNotFound: volume "theme" needs ConfigMap "colours", which does
    not exist; volume "auth" needs Secret "users", which does not exist (SecretNotFound)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: several-volumes.18f475702d67573b
    namespace: patched-several-volumes-jfd54l
    uid: 5d85fc90-522b-4848-b979-c74ca7a3ad53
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-jfd54l
    resourceVersion: "6197"
    uid: 28f81553-c65e-4cb4-947f-ad08def6571a
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: 'MountVolume.SetUp failed for volume "auth" : secret "users" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: several-volumes.18f475702d113917
    namespace: patched-several-volumes-jfd54l
    uid: d1b3e158-cb42-4208-9350-45f2d39437cd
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: patched-several-volumes-jfd54l
    resourceVersion: "6197"
    uid: 28f81553-c65e-4cb4-947f-ad08def6571a
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: 'MountVolume.SetUp failed for volume "theme" : configmap "colours" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: several-volumes.18f475702d68cd26
    namespace: patched-several-volumes-jfd54l
    uid: 30a65a2e-384a-41f3-970f-c0629711fdef
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
