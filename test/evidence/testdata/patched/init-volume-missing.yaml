apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    generation: 1
    name: init-volume-missing
    namespace: patched-init-volume-missing-b6x29v
    uid: cb4075df-29bb-4b5a-b4d5-7ecd5a97a1f1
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-92jnb
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/seed
        name: seed
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-92jnb
        readOnly: true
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
        name: seed-data
      name: seed
    - name: kube-api-access-92jnb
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
      lastTransitionTime: "2026-12-25T08:35:20Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:20Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:20Z"
      message: volume "seed" needs ConfigMap "seed-data", which does not exist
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
          message: volume "seed" needs ConfigMap "seed-data", which does not exist
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-92jnb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: prepare
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: volume "seed" needs ConfigMap "seed-data", which does not exist
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/seed
        name: seed
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-92jnb
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-b6x29v
    resourceVersion: "37666"
    uid: cb4075df-29bb-4b5a-b4d5-7ecd5a97a1f1
  kind: Event
  lastTimestamp: "2026-12-25T08:35:20Z"
  message: Successfully assigned patched-init-volume-missing-b6x29v/init-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: init-volume-missing.18f47234533bbb69
    namespace: patched-init-volume-missing-b6x29v
    uid: 766823d7-a69d-44d2-9d7a-d61bc9a700a8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-b6x29v
    resourceVersion: "37669"
    uid: cb4075df-29bb-4b5a-b4d5-7ecd5a97a1f1
  kind: Event
  lastTimestamp: "2026-12-25T08:35:20Z"
  message: 'ConfigMapNotFound: volume "seed" needs ConfigMap "seed-data", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: init-volume-missing.18f472346255987b
    namespace: patched-init-volume-missing-b6x29v
    uid: 1f44017a-a827-4186-9434-d7f0a511b037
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
  firstTimestamp: "2026-12-25T08:35:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-b6x29v
    resourceVersion: "37669"
    uid: cb4075df-29bb-4b5a-b4d5-7ecd5a97a1f1
  kind: Event
  lastTimestamp: "2026-12-25T08:35:52Z"
  message: 'MountVolume.SetUp failed for volume "seed" : configmap "seed-data" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: init-volume-missing.18f472346284a4c8
    namespace: patched-init-volume-missing-b6x29v
    uid: 2a8125e5-2482-474b-8558-789d1dddab48
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
