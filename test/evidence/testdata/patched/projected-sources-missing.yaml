apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:07Z"
    generation: 1
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-zjmwt6
    uid: 1b26ca57-aaa7-47f8-a6a7-995349ef959f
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
        name: kube-api-access-grzld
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
    - name: kube-api-access-grzld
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
      lastTransitionTime: "2026-12-25T08:12:07Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:07Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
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
        name: kube-api-access-grzld
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:07Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-zjmwt6
    resourceVersion: "14371"
    uid: 1b26ca57-aaa7-47f8-a6a7-995349ef959f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: Successfully assigned patched-projected-sources-missing-zjmwt6/projected-sources-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: projected-sources-missing.18f470f01151ef41
    namespace: patched-projected-sources-missing-zjmwt6
    uid: c6608153-8597-47f0-85b7-a5caf25e2a7d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-zjmwt6
    resourceVersion: "14376"
    uid: 1b26ca57-aaa7-47f8-a6a7-995349ef959f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: 'SecretNotFound: volume "bundle" needs Secret "client-cert", which does
    not exist; volume "bundle" needs ConfigMap "trust", which does not exist (ConfigMapNotFound)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: projected-sources-missing.18f470f02c504938
    namespace: patched-projected-sources-missing-zjmwt6
    uid: 41f2e895-a08d-433c-96b9-1290827ff85e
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
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-zjmwt6
    resourceVersion: "14376"
    uid: 1b26ca57-aaa7-47f8-a6a7-995349ef959f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:40Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [secret "client-cert" not
    found, configmap "trust" not found]'
  metadata:
    creationTimestamp: "2026-12-25T08:12:21Z"
    name: projected-sources-missing.18f470f02c51a994
    namespace: patched-projected-sources-missing-zjmwt6
    uid: ed847005-49c5-4b16-932e-1693136a53da
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
