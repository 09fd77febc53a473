apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    generation: 1
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-d88tfj
    uid: 45e7e37e-c984-4ed0-a76e-1fa877cd79ef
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
        name: kube-api-access-xvvbc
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
    - name: kube-api-access-xvvbc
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
      lastTransitionTime: "2026-12-25T08:34:18Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:18Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:18Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:18Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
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
        name: kube-api-access-xvvbc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:18Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-d88tfj
    resourceVersion: "36303"
    uid: 45e7e37e-c984-4ed0-a76e-1fa877cd79ef
  kind: Event
  lastTimestamp: "2026-12-25T08:34:17Z"
  message: Successfully assigned stock-runtime-handler-missing-d88tfj/runtime-handler-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: runtime-handler-missing.18f47225cf9aa518
    namespace: stock-runtime-handler-missing-d88tfj
    uid: 609b50cd-54c7-49d6-92b7-5d1469ffc3e1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-d88tfj
    resourceVersion: "36305"
    uid: 45e7e37e-c984-4ed0-a76e-1fa877cd79ef
  kind: Event
  lastTimestamp: "2026-12-25T08:34:18Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "5147fc6d577bf23cdf690ef929695f8b00b695548974cf789b689834cc9aa57f":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: runtime-handler-missing.18f47225f76cfafe
    namespace: stock-runtime-handler-missing-d88tfj
    uid: dd147155-8495-449f-b0c2-a6dc72a27ed0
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
  firstTimestamp: "2026-12-25T08:34:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-d88tfj
    resourceVersion: "36305"
    uid: 45e7e37e-c984-4ed0-a76e-1fa877cd79ef
  kind: Event
  lastTimestamp: "2026-12-25T08:34:32Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "3c65410c4333ddbc6150a40e160c70c539d05d4b9bb71bcfdbcfcdc99db4f482":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:34:32Z"
    name: runtime-handler-missing.18f47229293042e2
    namespace: stock-runtime-handler-missing-d88tfj
    uid: c9aa3123-11d5-4ffb-b77c-940d81b70c67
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
  firstTimestamp: "2026-12-25T08:34:47Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: stock-runtime-handler-missing-d88tfj
    resourceVersion: "36305"
    uid: 45e7e37e-c984-4ed0-a76e-1fa877cd79ef
  kind: Event
  lastTimestamp: "2026-12-25T08:34:47Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "e88ab1b18539591a381801c4409119052873f9e18f496f09aaa89856c359898a":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T08:34:47Z"
    name: runtime-handler-missing.18f4722ca6093438
    namespace: stock-runtime-handler-missing-d88tfj
    uid: 0fa7cc04-365b-4b58-95f7-e13970936218
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
