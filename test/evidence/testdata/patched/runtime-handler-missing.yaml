apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    generation: 1
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xdcffr
    uid: fcb4e315-7f5d-4dcd-b2b5-464f8f6b915c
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
        name: kube-api-access-hncjf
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
    - name: kube-api-access-hncjf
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
      lastTransitionTime: "2026-12-25T09:34:32Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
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
        name: kube-api-access-hncjf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:32Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xdcffr
    resourceVersion: "5980"
    uid: fcb4e315-7f5d-4dcd-b2b5-464f8f6b915c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: Successfully assigned patched-runtime-handler-missing-xdcffr/runtime-handler-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: runtime-handler-missing.18f4756f46ecb6c1
    namespace: patched-runtime-handler-missing-xdcffr
    uid: c2b96787-8244-4603-9079-a67fd160fe7f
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
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xdcffr
    resourceVersion: "5984"
    uid: fcb4e315-7f5d-4dcd-b2b5-464f8f6b915c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: 'RuntimeHandlerNotFound: the pod needs RuntimeClass "sandboxed", whose
    handler is not set up on the node'
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: runtime-handler-missing.18f4756f77db665b
    namespace: patched-runtime-handler-missing-xdcffr
    uid: b20a6cec-bbf3-4db8-8117-98cd870ac007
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
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xdcffr
    resourceVersion: "5984"
    uid: fcb4e315-7f5d-4dcd-b2b5-464f8f6b915c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "45f41b019b8372958e11279961fbdb331e4ece859fa46231b92a6127a277bff5":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: runtime-handler-missing.18f4756f782a6aaa
    namespace: patched-runtime-handler-missing-xdcffr
    uid: 4addcd3e-1119-401e-9062-835dd0c6c664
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
  firstTimestamp: "2026-12-25T09:34:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xdcffr
    resourceVersion: "5984"
    uid: fcb4e315-7f5d-4dcd-b2b5-464f8f6b915c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:45Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "a838f93235d772c37ce571a07a0886b05dc210eb05cd90ff10a16ba63702756c":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T09:34:45Z"
    name: runtime-handler-missing.18f475727c9dbcfa
    namespace: patched-runtime-handler-missing-xdcffr
    uid: 3c4f3531-657f-43cc-b9dc-0ac7e47d8aac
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
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xdcffr
    resourceVersion: "5984"
    uid: fcb4e315-7f5d-4dcd-b2b5-464f8f6b915c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:56Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "d590f4d6055b502ea1f7f1dffc864635bb23f6fa78b38cd08cce96e7c1bc354b":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T09:34:56Z"
    name: runtime-handler-missing.18f475750d6ab18a
    namespace: patched-runtime-handler-missing-xdcffr
    uid: 80fe74d8-dc7c-4f1b-9f1e-7630abec126a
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
  firstTimestamp: "2026-12-25T09:35:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: runtime-handler-missing
    namespace: patched-runtime-handler-missing-xdcffr
    resourceVersion: "5984"
    uid: fcb4e315-7f5d-4dcd-b2b5-464f8f6b915c
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = unable
    to get OCI runtime for sandbox "06a8d52f66438c98692f0692eeb8a77c7676e51c6d9460af6afb5b5da2ada557":
    no runtime for "absent" is configured'
  metadata:
    creationTimestamp: "2026-12-25T09:35:07Z"
    name: runtime-handler-missing.18f475779d05c1c5
    namespace: patched-runtime-handler-missing-xdcffr
    uid: 954c21ab-3d83-463d-a56a-5a9886e2d00c
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
