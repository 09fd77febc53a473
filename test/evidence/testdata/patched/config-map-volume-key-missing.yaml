apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    generation: 1
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-mhrchr
    uid: e69c4fd6-3be6-47d6-b90b-54ddd3724fdf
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
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-brw5g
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
        items:
        - key: routes
          path: routes
        name: proxy
      name: conf
    - name: kube-api-access-brw5g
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
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: volume "conf" needs key "routes" of ConfigMap "proxy", which has no
        such key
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
          message: volume "conf" needs key "routes" of ConfigMap "proxy", which has
            no such key
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-brw5g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-mhrchr
    resourceVersion: "5535"
    uid: e69c4fd6-3be6-47d6-b90b-54ddd3724fdf
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: Successfully assigned patched-config-map-volume-key-missing-mhrchr/config-map-volume-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: config-map-volume-key-missing.18f4756cdc3032f2
    namespace: patched-config-map-volume-key-missing-mhrchr
    uid: 4dfe8778-00fd-4d18-ab8f-56dfcb0cf85c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-mhrchr
    resourceVersion: "5543"
    uid: e69c4fd6-3be6-47d6-b90b-54ddd3724fdf
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: 'ConfigMapKeyNotFound: volume "conf" needs key "routes" of ConfigMap "proxy",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    name: config-map-volume-key-missing.18f4756ce95ec204
    namespace: patched-config-map-volume-key-missing-mhrchr
    uid: bf9de159-868f-4b1b-92a0-f4db81265adb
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
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-mhrchr
    resourceVersion: "5543"
    uid: e69c4fd6-3be6-47d6-b90b-54ddd3724fdf
  kind: Event
  lastTimestamp: "2026-12-25T09:34:53Z"
  message: 'MountVolume.SetUp failed for volume "conf" : configmap references non-existent
    config key: routes'
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    name: config-map-volume-key-missing.18f4756ce95f8c14
    namespace: patched-config-map-volume-key-missing-mhrchr
    uid: b49b8e4b-2b37-4f1e-a378-a2eb7a9850c8
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
