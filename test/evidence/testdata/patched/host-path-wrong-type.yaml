apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    generation: 1
    name: host-path-wrong-type
    namespace: patched-host-path-wrong-type-xvb6nj
    uid: f252d4a4-a58a-47b1-b8fe-74dc6f2ea0f5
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
        name: kube-api-access-czhdd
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
    - name: kube-api-access-czhdd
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
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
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
        name: kube-api-access-czhdd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:20Z"
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: patched-host-path-wrong-type-xvb6nj
    resourceVersion: "5509"
    uid: f252d4a4-a58a-47b1-b8fe-74dc6f2ea0f5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed:
    /mnt is not a file, it''s a Directory'
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: host-path-wrong-type.18f4756cb8cdf699
    namespace: patched-host-path-wrong-type-xvb6nj
    uid: bea8c246-4def-4508-825d-236462a07e13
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
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: patched-host-path-wrong-type-xvb6nj
    resourceVersion: "5509"
    uid: f252d4a4-a58a-47b1-b8fe-74dc6f2ea0f5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: 'HostPathUnavailable: volume "data" needs "/mnt" on the node to be a file,
    and it is not'
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: host-path-wrong-type.18f4756cb8cd3b36
    namespace: patched-host-path-wrong-type-xvb6nj
    uid: 7b88ebfa-7f9e-4dc3-ab62-9195b162a241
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
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: patched-host-path-wrong-type-xvb6nj
    resourceVersion: "5497"
    uid: f252d4a4-a58a-47b1-b8fe-74dc6f2ea0f5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Successfully assigned patched-host-path-wrong-type-xvb6nj/host-path-wrong-type
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: host-path-wrong-type.18f4756caeccc6a1
    namespace: patched-host-path-wrong-type-xvb6nj
    uid: 3809d265-03a0-48d9-b5ca-0ac09b8f113a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
kind: List
metadata: {}
