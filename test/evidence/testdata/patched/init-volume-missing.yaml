apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    generation: 1
    name: init-volume-missing
    namespace: patched-init-volume-missing-r8vfgb
    uid: 6d032ae5-657c-48db-8894-6e48386b69a1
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
        name: kube-api-access-spzw7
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
        name: kube-api-access-spzw7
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
    - name: kube-api-access-spzw7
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
      lastTransitionTime: "2026-12-25T09:34:27Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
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
        name: kube-api-access-spzw7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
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
        name: kube-api-access-spzw7
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:27Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-r8vfgb
    resourceVersion: "5704"
    uid: 6d032ae5-657c-48db-8894-6e48386b69a1
  kind: Event
  lastTimestamp: "2026-12-25T09:34:27Z"
  message: Successfully assigned patched-init-volume-missing-r8vfgb/init-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: init-volume-missing.18f4756e39854e6a
    namespace: patched-init-volume-missing-r8vfgb
    uid: c89e8a67-9d3d-4318-b31d-b6e0bfc0ce9d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-r8vfgb
    resourceVersion: "5706"
    uid: 6d032ae5-657c-48db-8894-6e48386b69a1
  kind: Event
  lastTimestamp: "2026-12-25T09:34:27Z"
  message: 'ConfigMapNotFound: volume "seed" needs ConfigMap "seed-data", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: init-volume-missing.18f4756e42ecdbe0
    namespace: patched-init-volume-missing-r8vfgb
    uid: 36eebee4-8fda-4cc9-ac48-1a49ebeab6da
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
  firstTimestamp: "2026-12-25T09:34:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-volume-missing
    namespace: patched-init-volume-missing-r8vfgb
    resourceVersion: "5706"
    uid: 6d032ae5-657c-48db-8894-6e48386b69a1
  kind: Event
  lastTimestamp: "2026-12-25T09:34:59Z"
  message: 'MountVolume.SetUp failed for volume "seed" : configmap "seed-data" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: init-volume-missing.18f4756e42ed92ce
    namespace: patched-init-volume-missing-r8vfgb
    uid: ae8e43a8-8df3-485e-be8d-51947a347b98
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
