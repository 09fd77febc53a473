apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    generation: 1
    name: host-path-wrong-type
    namespace: patched-host-path-wrong-type-8sg7c9
    uid: 2de4c273-a08d-4fb5-bb3e-d89678c16900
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2z8wg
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
    - hostPath:
        path: /mnt
        type: File
      name: data
    - name: kube-api-access-2z8wg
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
      lastTransitionTime: "2026-12-25T08:35:12Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: volume "data" needs "/mnt" on the node to be a file, and it is not
      observedGeneration: 1
      reason: HostPathUnavailable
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
          message: volume "data" needs "/mnt" on the node to be a file, and it is
            not
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2z8wg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:12Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: patched-host-path-wrong-type-8sg7c9
    resourceVersion: "37469"
    uid: 2de4c273-a08d-4fb5-bb3e-d89678c16900
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: 'HostPathUnavailable: volume "data" needs "/mnt" on the node to be a file,
    and it is not'
  metadata:
    creationTimestamp: "2026-12-25T08:35:13Z"
    name: host-path-wrong-type.18f47232a1e19fa3
    namespace: patched-host-path-wrong-type-8sg7c9
    uid: a9624caa-c793-4acb-80f1-5f011ea896f4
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
    name: host-path-wrong-type
    namespace: patched-host-path-wrong-type-8sg7c9
    resourceVersion: "37462"
    uid: 2de4c273-a08d-4fb5-bb3e-d89678c16900
  kind: Event
  lastTimestamp: "2026-12-25T08:35:12Z"
  message: Successfully assigned patched-host-path-wrong-type-8sg7c9/host-path-wrong-type
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:13Z"
    name: host-path-wrong-type.18f472329a81bcfd
    namespace: patched-host-path-wrong-type-8sg7c9
    uid: b009af98-ed30-4bbc-a0c5-de166b2693be
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: patched-host-path-wrong-type-8sg7c9
    resourceVersion: "37469"
    uid: 2de4c273-a08d-4fb5-bb3e-d89678c16900
  kind: Event
  lastTimestamp: "2026-12-25T08:35:44Z"
  message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed:
    /mnt is not a file, it''s a Directory'
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: host-path-wrong-type.18f47232a1ea4c55
    namespace: patched-host-path-wrong-type-8sg7c9
    uid: 6808abf8-8344-4553-abe3-95c1a33041c7
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
