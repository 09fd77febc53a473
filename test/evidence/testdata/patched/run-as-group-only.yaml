apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    generation: 1
    name: run-as-group-only
    namespace: patched-run-as-group-only-smsfvj
    uid: 3c9aed74-ca4c-4315-8b41-beebd89d43d3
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
        name: kube-api-access-9sklf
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
    - name: kube-api-access-9sklf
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
      lastTransitionTime: "2026-12-25T08:35:27Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:31Z"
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
        name: kube-api-access-9sklf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:27Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-smsfvj
    resourceVersion: "37841"
    uid: 3c9aed74-ca4c-4315-8b41-beebd89d43d3
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: Successfully assigned patched-run-as-group-only-smsfvj/run-as-group-only
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: run-as-group-only.18f47236001a6fd8
    namespace: patched-run-as-group-only-smsfvj
    uid: aa8e75d0-cac9-405c-8cc0-0eda45795420
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-smsfvj
    resourceVersion: "37847"
    uid: 3c9aed74-ca4c-4315-8b41-beebd89d43d3
  kind: Event
  lastTimestamp: "2026-12-25T08:35:31Z"
  message: 'InvalidSecurityContext: the pod sets runAsGroup without runAsUser, which
    the node''s runtime refuses'
  metadata:
    creationTimestamp: "2026-12-25T08:35:31Z"
    name: run-as-group-only.18f47236f2855211
    namespace: patched-run-as-group-only-smsfvj
    uid: ae408e62-ae9e-4454-8f04-be304c4b113e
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
  firstTimestamp: "2026-12-25T08:35:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-smsfvj
    resourceVersion: "37847"
    uid: 3c9aed74-ca4c-4315-8b41-beebd89d43d3
  kind: Event
  lastTimestamp: "2026-12-25T08:35:31Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "f305faff0aa98d1506a192146ada465ad6e9a655bc977589d67cd333852c3bd9":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: run-as-group-only.18f47236f2867231
    namespace: patched-run-as-group-only-smsfvj
    uid: d689d014-e768-4a01-a2b6-2050969e7866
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
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-smsfvj
    resourceVersion: "37847"
    uid: 3c9aed74-ca4c-4315-8b41-beebd89d43d3
  kind: Event
  lastTimestamp: "2026-12-25T08:35:46Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "677d369c0b9ffbc861180bd2892a716a78228ddcb0ff32c8cb1efe741309168f":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: run-as-group-only.18f4723a77ee08de
    namespace: patched-run-as-group-only-smsfvj
    uid: df077c18-54a0-4c96-a723-06e00811b3ef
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
  firstTimestamp: "2026-12-25T08:35:57Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-smsfvj
    resourceVersion: "37847"
    uid: 3c9aed74-ca4c-4315-8b41-beebd89d43d3
  kind: Event
  lastTimestamp: "2026-12-25T08:35:57Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "375b58957f54554d639d124bc0081b092ebec3749fceb2b22aea11ece985ba19":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:35:57Z"
    name: run-as-group-only.18f4723d12244fe6
    namespace: patched-run-as-group-only-smsfvj
    uid: bac0dc44-3d09-427d-b3bc-c1157f12d3c6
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
  firstTimestamp: "2026-12-25T08:36:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-smsfvj
    resourceVersion: "37847"
    uid: 3c9aed74-ca4c-4315-8b41-beebd89d43d3
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "85425964653cf02342a98e60e9bd67818938c9faa48b4b112bf9a43338af0ea1":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T08:36:09Z"
    name: run-as-group-only.18f4723fd5c13dc0
    namespace: patched-run-as-group-only-smsfvj
    uid: c621b6d7-dae6-42c5-aaf9-fbba8b182be7
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
