apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    generation: 1
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-9ltxw5
    uid: 1b9cdd2b-d324-4990-9d9e-bafadeca8842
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
        name: kube-api-access-97q6w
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
    - name: kube-api-access-97q6w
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
      lastTransitionTime: "2026-12-25T08:35:10Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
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
        name: kube-api-access-97q6w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-9ltxw5
    resourceVersion: "37415"
    uid: 1b9cdd2b-d324-4990-9d9e-bafadeca8842
  kind: Event
  lastTimestamp: "2026-12-25T08:35:10Z"
  message: Successfully assigned patched-config-map-volume-key-missing-9ltxw5/config-map-volume-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    name: config-map-volume-key-missing.18f4723222119ee3
    namespace: patched-config-map-volume-key-missing-9ltxw5
    uid: 0c4e748c-5aa2-4da4-8290-26709ccba113
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-9ltxw5
    resourceVersion: "37432"
    uid: 1b9cdd2b-d324-4990-9d9e-bafadeca8842
  kind: Event
  lastTimestamp: "2026-12-25T08:35:12Z"
  message: 'ConfigMapKeyNotFound: volume "conf" needs key "routes" of ConfigMap "proxy",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    name: config-map-volume-key-missing.18f472327a49d9f5
    namespace: patched-config-map-volume-key-missing-9ltxw5
    uid: a071ac7a-b3a2-4217-b90a-44675b026315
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
  firstTimestamp: "2026-12-25T08:35:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-9ltxw5
    resourceVersion: "37432"
    uid: 1b9cdd2b-d324-4990-9d9e-bafadeca8842
  kind: Event
  lastTimestamp: "2026-12-25T08:35:12Z"
  message: 'MountVolume.SetUp failed for volume "conf" : failed to sync configmap
    cache: timed out waiting for the condition'
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: config-map-volume-key-missing.18f472327a4f3bf3
    namespace: patched-config-map-volume-key-missing-9ltxw5
    uid: 8dc57529-56b2-4457-b44a-857d1651d236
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
  firstTimestamp: "2026-12-25T08:35:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-9ltxw5
    resourceVersion: "37432"
    uid: 1b9cdd2b-d324-4990-9d9e-bafadeca8842
  kind: Event
  lastTimestamp: "2026-12-25T08:35:44Z"
  message: 'MountVolume.SetUp failed for volume "conf" : configmap references non-existent
    config key: routes'
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: config-map-volume-key-missing.18f472329a7cb729
    namespace: patched-config-map-volume-key-missing-9ltxw5
    uid: 4c6dd18f-1bc3-4362-b1d6-da774926d633
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
