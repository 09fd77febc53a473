apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    name: run-as-group-only
    namespace: stock-run-as-group-only-b6lxdj
    uid: fac92fb2-7396-4224-9375-f73f506270fd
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
        name: kube-api-access-l8rbr
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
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
    - name: kube-api-access-l8rbr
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
      lastTransitionTime: "2026-12-25T08:34:15Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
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
        name: kube-api-access-l8rbr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:15Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-b6lxdj
    resourceVersion: "36111"
    uid: fac92fb2-7396-4224-9375-f73f506270fd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: Successfully assigned stock-run-as-group-only-b6lxdj/run-as-group-only
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: run-as-group-only.18f4722523c8fe8c
    namespace: stock-run-as-group-only-b6lxdj
    uid: 3013e098-fa44-4015-85e3-dbddf0113225
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-b6lxdj
    resourceVersion: "36115"
    uid: fac92fb2-7396-4224-9375-f73f506270fd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "2be38f17fb10874862ebf2e7c178354e0f0a0a49140f00dfd41aacad3c5dffaf":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: run-as-group-only.18f472254f02ede5
    namespace: stock-run-as-group-only-b6lxdj
    uid: ba3884a0-61ce-428e-9d7a-8dce0ea797ee
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-b6lxdj
    resourceVersion: "36115"
    uid: fac92fb2-7396-4224-9375-f73f506270fd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:29Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "1481fedadd365b35aa28b91bf9cd187dc8815f9c525e648414817f1b68e67d94":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:34:29Z"
    name: run-as-group-only.18f4722882e4875a
    namespace: stock-run-as-group-only-b6lxdj
    uid: 916e63ca-f6b2-4ccb-84f4-be715fa941d3
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-b6lxdj
    resourceVersion: "36115"
    uid: fac92fb2-7396-4224-9375-f73f506270fd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:40Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "fc9fd7fd31cf2a400a4d79f56a5b145090f1609b813ae56aa09170d6d4278bad":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:34:40Z"
    name: run-as-group-only.18f4722b0a36657b
    namespace: stock-run-as-group-only-b6lxdj
    uid: 609a28bc-0f00-45a8-91aa-b7644def057f
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:55Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-b6lxdj
    resourceVersion: "36115"
    uid: fac92fb2-7396-4224-9375-f73f506270fd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "bba46e07423fa6cbd5a21a10fba1a2c753fd1d0fdf64d7e991048f5d3d9ae777":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:34:55Z"
    name: run-as-group-only.18f4722e93b1b1ee
    namespace: stock-run-as-group-only-b6lxdj
    uid: fc79ea5d-e825-4d9e-b6ee-16481af9dc77
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
