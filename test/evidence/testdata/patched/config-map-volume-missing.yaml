apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:44Z"
    generation: 1
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-4xccgr
    uid: 8f326f37-1e8c-4627-952d-3c3af7824f64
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
        name: kube-api-access-fspbb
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
        name: site
      name: conf
    - name: kube-api-access-fspbb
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
      lastTransitionTime: "2026-12-25T08:11:44Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      message: volume "conf" needs ConfigMap "site", which does not exist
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
          message: volume "conf" needs ConfigMap "site", which does not exist
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fspbb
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
  count: 8
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-4xccgr
    resourceVersion: "14043"
    uid: 8f326f37-1e8c-4627-952d-3c3af7824f64
  kind: Event
  lastTimestamp: "2026-12-25T08:12:49Z"
  message: 'MountVolume.SetUp failed for volume "conf" : configmap "site" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:11:45Z"
    name: config-map-volume-missing.18f470eaecb63ec6
    namespace: patched-config-map-volume-missing-4xccgr
    uid: 1336fcb4-a6cc-4c79-b7c4-574e0f2a1597
  reason: FailedMount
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
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-4xccgr
    resourceVersion: "14043"
    uid: 8f326f37-1e8c-4627-952d-3c3af7824f64
  kind: Event
  lastTimestamp: "2026-12-25T08:11:45Z"
  message: 'ConfigMapNotFound: volume "conf" needs ConfigMap "site", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T08:11:45Z"
    name: config-map-volume-missing.18f470eaecb50fe6
    namespace: patched-config-map-volume-missing-4xccgr
    uid: 702e456d-d493-4e1f-8620-08a6c0ed795e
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
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-4xccgr
    resourceVersion: "14026"
    uid: 8f326f37-1e8c-4627-952d-3c3af7824f64
  kind: Event
  lastTimestamp: "2026-12-25T08:11:45Z"
  message: Successfully assigned patched-config-map-volume-missing-4xccgr/config-map-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:46Z"
    name: config-map-volume-missing.18f470eae2257d54
    namespace: patched-config-map-volume-missing-4xccgr
    uid: f3cb52de-775c-4f4a-8846-8792850c58d3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
kind: List
metadata: {}
