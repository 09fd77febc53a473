apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    generation: 1
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-jkmb6p
    uid: 1307a3b4-b5c4-499f-ae84-214280481036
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
        name: kube-api-access-28v2q
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      securityContext:
        runAsNonRoot: true
        runAsUser: 0
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-28v2q
        readOnly: true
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
    - name: kube-api-access-28v2q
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
      lastTransitionTime: "2026-12-25T08:12:18Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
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
      lastTransitionTime: "2026-12-25T08:12:18Z"
      message: container "prepare" has runAsNonRoot, but its runAsUser is 0, which
        is root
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-28v2q
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: prepare
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_patched-run-as-uid-zero-jkmb6p(1307a3b4-b5c4-499f-ae84-214280481036)",
            container: prepare)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-28v2q
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.224
    podIPs:
    - ip: 10.244.2.224
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-jkmb6p
    resourceVersion: "14422"
    uid: 1307a3b4-b5c4-499f-ae84-214280481036
  kind: Event
  lastTimestamp: "2026-12-25T08:12:09Z"
  message: Successfully assigned patched-run-as-uid-zero-jkmb6p/run-as-uid-zero to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: run-as-uid-zero.18f470f068902c53
    namespace: patched-run-as-uid-zero-jkmb6p
    uid: 63ec0ca5-5b03-4bd9-a1a9-bec1c5023961
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:18Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-jkmb6p
    resourceVersion: "14431"
    uid: 1307a3b4-b5c4-499f-ae84-214280481036
  kind: Event
  lastTimestamp: "2026-12-25T08:12:18Z"
  message: 'InvalidSecurityContext: container "prepare" has runAsNonRoot, but its
    runAsUser is 0, which is root'
  metadata:
    creationTimestamp: "2026-12-25T08:12:18Z"
    name: run-as-uid-zero.18f470f2b4429255
    namespace: patched-run-as-uid-zero-jkmb6p
    uid: 3942e2b1-5d6f-4557-986a-741dec5b9037
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-jkmb6p
    resourceVersion: "14431"
    uid: 1307a3b4-b5c4-499f-ae84-214280481036
  kind: Event
  lastTimestamp: "2026-12-25T08:12:48Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: run-as-uid-zero.18f470f2b15b8702
    namespace: patched-run-as-uid-zero-jkmb6p
    uid: d2cae7ff-8c07-442e-bdd6-f4e695e5afd5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-jkmb6p
    resourceVersion: "14431"
    uid: 1307a3b4-b5c4-499f-ae84-214280481036
  kind: Event
  lastTimestamp: "2026-12-25T08:12:48Z"
  message: 'Error: container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_patched-run-as-uid-zero-jkmb6p(1307a3b4-b5c4-499f-ae84-214280481036)",
    container: prepare)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: run-as-uid-zero.18f470f2b44622ac
    namespace: patched-run-as-uid-zero-jkmb6p
    uid: 8d7f2439-1257-46cf-8942-808f6147d42d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
