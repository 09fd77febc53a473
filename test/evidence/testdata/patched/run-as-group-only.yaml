apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    generation: 1
    name: run-as-group-only
    namespace: patched-run-as-group-only-ff5hgr
    uid: f19f13ac-45d6-470e-8463-b11dad4b49ae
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hhkmj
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
    securityContext:
      runAsGroup: 1000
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
    - name: kube-api-access-hhkmj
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
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      message: the pod sets runAsGroup without runAsUser, which the node's runtime
        refuses
      observedGeneration: 1
      reason: InvalidSecurityContext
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hhkmj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ff5hgr
    resourceVersion: "5902"
    uid: f19f13ac-45d6-470e-8463-b11dad4b49ae
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Successfully assigned patched-run-as-group-only-ff5hgr/run-as-group-only
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: run-as-group-only.18f4756f1a55a543
    namespace: patched-run-as-group-only-ff5hgr
    uid: 356c8f26-1699-48b0-9501-cd5dc4ae70d5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ff5hgr
    resourceVersion: "5904"
    uid: f19f13ac-45d6-470e-8463-b11dad4b49ae
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: 'InvalidSecurityContext: the pod sets runAsGroup without runAsUser, which
    the node''s runtime refuses'
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: run-as-group-only.18f4756f683b762b
    namespace: patched-run-as-group-only-ff5hgr
    uid: 16d7684d-f8f6-4e0d-a29d-1d3dd291eaa0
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
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ff5hgr
    resourceVersion: "5904"
    uid: f19f13ac-45d6-470e-8463-b11dad4b49ae
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "7e19cbb10298d4a93250037c675aeca3587fef319dab5e9961e757fd8b59d755":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-group-only.18f4756f683c6a17
    namespace: patched-run-as-group-only-ff5hgr
    uid: 56418f06-8c6a-49b7-b05a-182542a5ba89
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ff5hgr
    resourceVersion: "5904"
    uid: f19f13ac-45d6-470e-8463-b11dad4b49ae
  kind: Event
  lastTimestamp: "2026-12-25T09:34:44Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "f36ed8bad08c18da696c9716eacb931bd854d1906f6514ba863361ed704b3cba":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T09:34:44Z"
    name: run-as-group-only.18f475724abe21be
    namespace: patched-run-as-group-only-ff5hgr
    uid: 18e70d23-18e0-48c4-8996-83740f108b36
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:56Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-ff5hgr
    resourceVersion: "5904"
    uid: f19f13ac-45d6-470e-8463-b11dad4b49ae
  kind: Event
  lastTimestamp: "2026-12-25T09:34:56Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "82d530d392eac7c462b326f5cd72ac34d2220e617dedc3eb7794765430ba3faf":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T09:34:56Z"
    name: run-as-group-only.18f4757514ee08b4
    namespace: patched-run-as-group-only-ff5hgr
    uid: 57731ff5-779e-46ca-8092-17e1cb2cfaf5
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
