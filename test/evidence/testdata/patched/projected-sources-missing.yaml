apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    generation: 1
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-xnfd87
    uid: f1d8adbd-7489-4c14-aaa7-66810b065a8d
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
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lgd85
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
    - name: bundle
      projected:
        defaultMode: 420
        sources:
        - secret:
            name: client-cert
        - configMap:
            name: trust
    - name: kube-api-access-lgd85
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
      lastTransitionTime: "2026-12-25T08:35:25Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:25Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:25Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:25Z"
      message: volume "bundle" needs Secret "client-cert", which does not exist; volume
        "bundle" needs ConfigMap "trust", which does not exist (ConfigMapNotFound)
      observedGeneration: 1
      reason: SecretNotFound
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
          message: volume "bundle" needs Secret "client-cert", which does not exist;
            volume "bundle" needs ConfigMap "trust", which does not exist (ConfigMapNotFound)
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lgd85
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:25Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-xnfd87
    resourceVersion: "37792"
    uid: f1d8adbd-7489-4c14-aaa7-66810b065a8d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:25Z"
  message: Successfully assigned patched-projected-sources-missing-xnfd87/projected-sources-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: projected-sources-missing.18f47235809ae61e
    namespace: patched-projected-sources-missing-xnfd87
    uid: 9688bb4f-5d30-49d3-a9ed-884f21b7f629
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-xnfd87
    resourceVersion: "37795"
    uid: f1d8adbd-7489-4c14-aaa7-66810b065a8d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:25Z"
  message: 'SecretNotFound: volume "bundle" needs Secret "client-cert", which does
    not exist; volume "bundle" needs ConfigMap "trust", which does not exist (ConfigMapNotFound)'
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: projected-sources-missing.18f472359dd43cf4
    namespace: patched-projected-sources-missing-xnfd87
    uid: 85b52dbb-accf-4cd1-8f1b-6731f133f811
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
  firstTimestamp: "2026-12-25T08:35:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-xnfd87
    resourceVersion: "37795"
    uid: f1d8adbd-7489-4c14-aaa7-66810b065a8d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:57Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [secret "client-cert" not
    found, configmap "trust" not found]'
  metadata:
    creationTimestamp: "2026-12-25T08:35:31Z"
    name: projected-sources-missing.18f472359df30d7c
    namespace: patched-projected-sources-missing-xnfd87
    uid: 9f34a29a-4c4a-453a-a3d4-4f562ce1d63e
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
