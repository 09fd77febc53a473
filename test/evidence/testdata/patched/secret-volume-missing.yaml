apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:38Z"
    generation: 1
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-8hwdjm
    uid: 3f57a4ad-e56d-4a69-9330-ae23505d3c30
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
        name: kube-api-access-sxc79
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
    - name: kube-api-access-sxc79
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
      lastTransitionTime: "2026-12-25T08:35:39Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:39Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:39Z"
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
        name: kube-api-access-sxc79
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-8hwdjm
    resourceVersion: "38132"
    uid: 3f57a4ad-e56d-4a69-9330-ae23505d3c30
  kind: Event
  lastTimestamp: "2026-12-25T08:35:39Z"
  message: Successfully assigned patched-secret-volume-missing-8hwdjm/secret-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:39Z"
    name: secret-volume-missing.18f47238b2a44305
    namespace: patched-secret-volume-missing-8hwdjm
    uid: bbf6ebc8-4b59-4f4f-82aa-425ab26fe23f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-8hwdjm
    resourceVersion: "38135"
    uid: 3f57a4ad-e56d-4a69-9330-ae23505d3c30
  kind: Event
  lastTimestamp: "2026-12-25T08:35:39Z"
  message: 'SecretNotFound: volume "certs" needs Secret "tls", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:39Z"
    name: secret-volume-missing.18f47238b8ed28b2
    namespace: patched-secret-volume-missing-8hwdjm
    uid: 5be5fa8f-4247-4cdd-9167-067f8d34562e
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
  firstTimestamp: "2026-12-25T08:35:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-8hwdjm
    resourceVersion: "38135"
    uid: 3f57a4ad-e56d-4a69-9330-ae23505d3c30
  kind: Event
  lastTimestamp: "2026-12-25T08:36:11Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "tls" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: secret-volume-missing.18f47238b8ef11fb
    namespace: patched-secret-volume-missing-8hwdjm
    uid: 6e970dad-2d05-49ed-bf7f-62404d04179b
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
