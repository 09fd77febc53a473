apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    generation: 1
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-hnwkwx
    uid: 325767df-43da-4ade-a9d7-6d4bf8247568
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
        name: kube-api-access-g2scj
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    runtimeClassName: sandboxed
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
    - name: kube-api-access-g2scj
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
      lastTransitionTime: "2026-12-25T09:33:40Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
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
        name: kube-api-access-g2scj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-hnwkwx
    resourceVersion: "4418"
    uid: 325767df-43da-4ade-a9d7-6d4bf8247568
  kind: Event
  lastTimestamp: "2026-12-25T09:33:40Z"
  message: Successfully assigned stock-runtime-handler-missing-hnwkwx/runtime-handler-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: runtime-handler-missing.18f475634a41a3a6
    namespace: stock-runtime-handler-missing-hnwkwx
    uid: 50db1abc-e574-4819-a2d5-ae353bdfc3b7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-hnwkwx
    resourceVersion: "4421"
    uid: 325767df-43da-4ade-a9d7-6d4bf8247568
  kind: Event
  lastTimestamp: "2026-12-25T09:33:40Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "6a43ecd5894a1d3692ce0dfa68252d787681295db01989f05d85e742e1d50ed2":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: runtime-handler-missing.18f4756360412a56
    namespace: stock-runtime-handler-missing-hnwkwx
    uid: 9ce6ae7c-88f0-478f-8718-348870b6a50b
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
  firstTimestamp: "2026-12-25T09:33:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-hnwkwx
    resourceVersion: "4421"
    uid: 325767df-43da-4ade-a9d7-6d4bf8247568
  kind: Event
  lastTimestamp: "2026-12-25T09:33:54Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "96e1f95492a7bfc3d798bc5bd6d6124d64e26664c3ca625bd4635924634c7726":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T09:33:54Z"
    name: runtime-handler-missing.18f475668da14ccd
    namespace: stock-runtime-handler-missing-hnwkwx
    uid: 230c15ea-c5b5-4d4f-bd00-35c1ad54f9ae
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
  firstTimestamp: "2026-12-25T09:34:05Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-hnwkwx
    resourceVersion: "4421"
    uid: 325767df-43da-4ade-a9d7-6d4bf8247568
  kind: Event
  lastTimestamp: "2026-12-25T09:34:05Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "535ee01d2ce8b6bb0454cc69b483e869465b382b2b7508da4da01eb78f742b2c":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T09:34:05Z"
    name: runtime-handler-missing.18f475691d90fdcc
    namespace: stock-runtime-handler-missing-hnwkwx
    uid: 7ca3ac12-e0c1-4c46-bbab-3ab95b54dfe5
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
