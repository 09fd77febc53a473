apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    generation: 1
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-tspkqx
    uid: cba1a541-f69f-4b6f-b680-1daa7c9e6940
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
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bmwwd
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: tls
    - name: kube-api-access-bmwwd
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
      lastTransitionTime: "2026-12-25T09:34:34Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      message: volume "certs" needs Secret "tls", which does not exist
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
          message: volume "certs" needs Secret "tls", which does not exist
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bmwwd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-tspkqx
    resourceVersion: "6129"
    uid: cba1a541-f69f-4b6f-b680-1daa7c9e6940
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: Successfully assigned patched-secret-volume-missing-tspkqx/secret-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: secret-volume-missing.18f4756fd0efc7a6
    namespace: patched-secret-volume-missing-tspkqx
    uid: 14d441cd-47a1-4c21-b88c-09f033252514
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-tspkqx
    resourceVersion: "6130"
    uid: cba1a541-f69f-4b6f-b680-1daa7c9e6940
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: 'SecretNotFound: volume "certs" needs Secret "tls", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: secret-volume-missing.18f4756fe0d25966
    namespace: patched-secret-volume-missing-tspkqx
    uid: cabdb03b-3579-4029-87f7-4836802487ca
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
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-tspkqx
    resourceVersion: "6130"
    uid: cba1a541-f69f-4b6f-b680-1daa7c9e6940
  kind: Event
  lastTimestamp: "2026-12-25T09:35:06Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "tls" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: secret-volume-missing.18f4756fe0d34eb9
    namespace: patched-secret-volume-missing-tspkqx
    uid: 5528b268-9198-49c4-b523-ff31eb1b6db9
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
