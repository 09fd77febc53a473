apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    generation: 1
    name: run-as-non-root
    namespace: patched-run-as-non-root-rfwm8x
    uid: baa3f988-576b-439e-8df7-eb6ce4ad4272
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      securityContext:
        runAsNonRoot: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qx2xj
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
    - name: kube-api-access-qx2xj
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
      lastTransitionTime: "2026-12-25T08:12:17Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:17Z"
      message: container "main" has runAsNonRoot, but image "busybox:1.36" runs as
        root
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
          message: 'container has runAsNonRoot and image will run as root (pod: "run-as-non-root_patched-run-as-non-root-rfwm8x(baa3f988-576b-439e-8df7-eb6ce4ad4272)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qx2xj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.222
    podIPs:
    - ip: 10.244.2.222
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:08Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-rfwm8x
    resourceVersion: "14412"
    uid: baa3f988-576b-439e-8df7-eb6ce4ad4272
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: Successfully assigned patched-run-as-non-root-rfwm8x/run-as-non-root to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: run-as-non-root.18f470f04c08daa1
    namespace: patched-run-as-non-root-rfwm8x
    uid: ed1bf445-b4f8-4457-8b22-3ff5e5f0eedf
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-rfwm8x
    resourceVersion: "14420"
    uid: baa3f988-576b-439e-8df7-eb6ce4ad4272
  kind: Event
  lastTimestamp: "2026-12-25T08:12:17Z"
  message: 'InvalidSecurityContext: container "main" has runAsNonRoot, but image "busybox:1.36"
    runs as root'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: run-as-non-root.18f470f2516067d9
    namespace: patched-run-as-non-root-rfwm8x
    uid: 301ac76f-5a49-4954-8ec4-3ab4e747ee6f
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-rfwm8x
    resourceVersion: "14420"
    uid: baa3f988-576b-439e-8df7-eb6ce4ad4272
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: run-as-non-root.18f470f24d687f11
    namespace: patched-run-as-non-root-rfwm8x
    uid: 24f079a5-11e3-48bb-bade-1ca8889a6aa0
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-rfwm8x
    resourceVersion: "14420"
    uid: baa3f988-576b-439e-8df7-eb6ce4ad4272
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "run-as-non-root_patched-run-as-non-root-rfwm8x(baa3f988-576b-439e-8df7-eb6ce4ad4272)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: run-as-non-root.18f470f25161bd2e
    namespace: patched-run-as-non-root-rfwm8x
    uid: 4e9f6658-85ed-4226-b76b-cdf34b787c79
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
