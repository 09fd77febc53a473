apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:00Z"
    generation: 1
    name: init-volume-missing
    namespace: patched-init-volume-missing-nxk2bp
    uid: 529438ee-83d5-43ba-b1be-a95c8f9a2751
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
        name: kube-api-access-vprvj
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
        name: kube-api-access-vprvj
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
    - name: kube-api-access-vprvj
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
      lastTransitionTime: "2026-12-25T08:12:02Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:02Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:02Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:02Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:02Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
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
        name: kube-api-access-vprvj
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
        name: kube-api-access-vprvj
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:02Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:02Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-nxk2bp
    resourceVersion: "14267"
    uid: 529438ee-83d5-43ba-b1be-a95c8f9a2751
  kind: Event
  lastTimestamp: "2026-12-25T08:12:02Z"
  message: Successfully assigned patched-init-volume-missing-nxk2bp/init-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:02Z"
    name: init-volume-missing.18f470eede7a8dc8
    namespace: patched-init-volume-missing-nxk2bp
    uid: 4abfc61c-8c79-456f-bc3b-8d6098d8383d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-nxk2bp
    resourceVersion: "14284"
    uid: 529438ee-83d5-43ba-b1be-a95c8f9a2751
  kind: Event
  lastTimestamp: "2026-12-25T08:12:03Z"
  message: 'ConfigMapNotFound: volume "seed" needs ConfigMap "seed-data", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:03Z"
    name: init-volume-missing.18f470ef08dd88a5
    namespace: patched-init-volume-missing-nxk2bp
    uid: 38d58687-f406-4e49-baab-96cb5bcb1ca0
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
  firstTimestamp: "2026-12-25T08:12:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-nxk2bp
    resourceVersion: "14284"
    uid: 529438ee-83d5-43ba-b1be-a95c8f9a2751
  kind: Event
  lastTimestamp: "2026-12-25T08:12:34Z"
  message: 'MountVolume.SetUp failed for volume "seed" : configmap "seed-data" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:18Z"
    name: init-volume-missing.18f470ef08decbfa
    namespace: patched-init-volume-missing-nxk2bp
    uid: 7a55b09c-09b8-40a7-9474-92ea3c058609
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
