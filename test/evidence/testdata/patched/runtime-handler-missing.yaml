apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:13Z"
    generation: 1
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xtzpsj
    uid: 0823e635-fe13-405e-9bae-735a40969e93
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
        name: kube-api-access-ppj4f
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-worker
    nodeSelector:
      podstartup.test/role: patched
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
    - name: kube-api-access-ppj4f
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
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: the pod needs RuntimeClass "sandboxed", whose handler is not set up
        on the node
      observedGeneration: 1
      reason: RuntimeHandlerNotFound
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
        name: kube-api-access-ppj4f
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xtzpsj
    resourceVersion: "2047"
    uid: 0823e635-fe13-405e-9bae-735a40969e93
  kind: Event
  lastTimestamp: "2026-12-26T10:31:14Z"
  message: 'RuntimeHandlerNotFound: the pod needs RuntimeClass "sandboxed", whose
    handler is not set up on the node'
  metadata:
    creationTimestamp: "2026-12-26T10:31:14Z"
    name: runtime-handler-missing.18f4c71c1bd218e3
    namespace: patched-runtime-handler-missing-xtzpsj
    uid: c15a145d-8d32-4432-9abb-d0ebd6554839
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
  firstTimestamp: "2026-12-26T10:31:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xtzpsj
    resourceVersion: "2047"
    uid: 0823e635-fe13-405e-9bae-735a40969e93
  kind: Event
  lastTimestamp: "2026-12-26T10:31:14Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "830b9eeb4d27b4b099dad1c952dc362826172504bb2bcbd416560eae1ceb601c":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-26T10:31:14Z"
    name: runtime-handler-missing.18f4c71c1bcd26e6
    namespace: patched-runtime-handler-missing-xtzpsj
    uid: 43516451-ecb7-4368-9320-56fb95f2ff37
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
  firstTimestamp: "2026-12-26T10:31:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xtzpsj
    resourceVersion: "2031"
    uid: 0823e635-fe13-405e-9bae-735a40969e93
  kind: Event
  lastTimestamp: "2026-12-26T10:31:14Z"
  message: Successfully assigned patched-runtime-handler-missing-xtzpsj/runtime-handler-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:15Z"
    name: runtime-handler-missing.18f4c71bf005fa3f
    namespace: patched-runtime-handler-missing-xtzpsj
    uid: 453eb690-dc53-4063-a606-1bfc196e5ff6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xtzpsj
    resourceVersion: "2047"
    uid: 0823e635-fe13-405e-9bae-735a40969e93
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "8327e1fe420eefd7ffecb0931f0120e5cc198fa2518d315f42fd4d6100eeff3f":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: runtime-handler-missing.18f4c71f1cbd8f49
    namespace: patched-runtime-handler-missing-xtzpsj
    uid: e0414294-c47e-4889-91d0-82240f558986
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
  firstTimestamp: "2026-12-26T10:31:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xtzpsj
    resourceVersion: "2047"
    uid: 0823e635-fe13-405e-9bae-735a40969e93
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "75a20b4db2e3a772827eabdf31d65045faf17342921ecd66ea6dc86bae4d8d80":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-26T10:31:41Z"
    name: runtime-handler-missing.18f4c7225ee2f850
    namespace: patched-runtime-handler-missing-xtzpsj
    uid: 32a77420-9bda-4bfd-b35d-4679da76635f
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
