apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    generation: 1
    name: run-as-group-only
    namespace: patched-run-as-group-only-h4rtxl
    uid: b09b4568-9755-43d0-9f5f-8be9578798ed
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
        name: kube-api-access-9twz5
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
    - name: kube-api-access-9twz5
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
      lastTransitionTime: "2026-12-26T10:31:27Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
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
        name: kube-api-access-9twz5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:27Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-h4rtxl
    resourceVersion: "2905"
    uid: b09b4568-9755-43d0-9f5f-8be9578798ed
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: Successfully assigned patched-run-as-group-only-h4rtxl/run-as-group-only
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: run-as-group-only.18f4c71f0574f7af
    namespace: patched-run-as-group-only-h4rtxl
    uid: 175438e8-5689-411d-b845-d756da83c178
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
    name: run-as-group-only
    namespace: patched-run-as-group-only-h4rtxl
    resourceVersion: "2906"
    uid: b09b4568-9755-43d0-9f5f-8be9578798ed
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'InvalidSecurityContext: the pod sets runAsGroup without runAsUser, which
    the node''s runtime refuses'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: run-as-group-only.18f4c71f2a866dd4
    namespace: patched-run-as-group-only-h4rtxl
    uid: 6e707ee9-d7b7-4aec-8575-d9c9cacc384d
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
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-h4rtxl
    resourceVersion: "2906"
    uid: b09b4568-9755-43d0-9f5f-8be9578798ed
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "885a5354028508fe9b9d60e6fa1bcf19b216db70a0f59103dc01ac213c22b63c":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: run-as-group-only.18f4c71f2a81fe6d
    namespace: patched-run-as-group-only-h4rtxl
    uid: c209a889-5c9e-4dbb-beeb-06003e196459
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
    name: run-as-group-only
    namespace: patched-run-as-group-only-h4rtxl
    resourceVersion: "2906"
    uid: b09b4568-9755-43d0-9f5f-8be9578798ed
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "8dcf43c5c750ae8d5ac8b7d110d8bc1108235af984ba0d5fc2a71285a47202aa":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-26T10:31:41Z"
    name: run-as-group-only.18f4c7226afe7d40
    namespace: patched-run-as-group-only-h4rtxl
    uid: 876bf7ef-52aa-4a0a-ae7c-100d75feed61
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
  firstTimestamp: "2026-12-26T10:31:52Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: patched-run-as-group-only-h4rtxl
    resourceVersion: "2906"
    uid: b09b4568-9755-43d0-9f5f-8be9578798ed
  kind: Event
  lastTimestamp: "2026-12-26T10:31:52Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "91e51276b99022b528e942a3f75e5272c8c7a730000ef1b2cc427f971e3f23a8":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-26T10:31:52Z"
    name: run-as-group-only.18f4c724f7d1a34d
    namespace: patched-run-as-group-only-h4rtxl
    uid: a65a2fbd-0c47-4576-b651-b01a626407c3
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
