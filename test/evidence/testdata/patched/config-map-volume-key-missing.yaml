apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:44Z"
    generation: 1
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-n92dcf
    uid: 4fbaaece-943c-4e0e-ac10-cbe3c14b1c5d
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
        name: kube-api-access-7lh2t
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
    - name: kube-api-access-7lh2t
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
      lastTransitionTime: "2026-12-25T08:11:45Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:46Z"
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
        name: kube-api-access-7lh2t
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:45Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-n92dcf
    resourceVersion: "14063"
    uid: 4fbaaece-943c-4e0e-ac10-cbe3c14b1c5d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:46Z"
  message: 'ConfigMapKeyNotFound: volume "conf" needs key "routes" of ConfigMap "proxy",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T08:11:47Z"
    name: config-map-volume-key-missing.18f470eb217d0356
    namespace: patched-config-map-volume-key-missing-n92dcf
    uid: eac577c7-23c2-4223-aece-3e21398b686d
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
  firstTimestamp: "2026-12-25T08:11:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-n92dcf
    resourceVersion: "14047"
    uid: 4fbaaece-943c-4e0e-ac10-cbe3c14b1c5d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:45Z"
  message: Successfully assigned patched-config-map-volume-key-missing-n92dcf/config-map-volume-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:47Z"
    name: config-map-volume-key-missing.18f470eaf62c0488
    namespace: patched-config-map-volume-key-missing-n92dcf
    uid: b64ee0c2-91a1-4d7e-bb52-197e26c8d2e3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 8
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: patched-config-map-volume-key-missing-n92dcf
    resourceVersion: "14063"
    uid: 4fbaaece-943c-4e0e-ac10-cbe3c14b1c5d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:50Z"
  message: 'MountVolume.SetUp failed for volume "conf" : configmap references non-existent
    config key: routes'
  metadata:
    creationTimestamp: "2026-12-25T08:11:52Z"
    name: config-map-volume-key-missing.18f470eb217df0ff
    namespace: patched-config-map-volume-key-missing-n92dcf
    uid: 57e1b7be-d573-41b6-a9cf-b08541a400e5
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
