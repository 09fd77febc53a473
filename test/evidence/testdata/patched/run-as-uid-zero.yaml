apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:14Z"
    generation: 1
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-5nv2x6
    uid: 879b34be-0b9e-40b8-b3e0-2eaa06281b86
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
        name: kube-api-access-n7fs7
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
        name: kube-api-access-n7fs7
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
    - name: kube-api-access-n7fs7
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
      lastTransitionTime: "2026-12-26T10:31:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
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
      lastTransitionTime: "2026-12-26T10:31:14Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:16Z"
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
        name: kube-api-access-n7fs7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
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
          message: 'container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_patched-run-as-uid-zero-5nv2x6(879b34be-0b9e-40b8-b3e0-2eaa06281b86)",
            container: prepare)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n7fs7
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.8
    podIPs:
    - ip: 10.244.1.8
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
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-5nv2x6
    resourceVersion: "2066"
    uid: 879b34be-0b9e-40b8-b3e0-2eaa06281b86
  kind: Event
  lastTimestamp: "2026-12-26T10:31:14Z"
  message: Successfully assigned patched-run-as-uid-zero-5nv2x6/run-as-uid-zero to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:15Z"
    name: run-as-uid-zero.18f4c71c04a72dda
    namespace: patched-run-as-uid-zero-5nv2x6
    uid: 00a29c84-95f2-4833-936c-259ee4a39a54
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-5nv2x6
    resourceVersion: "2068"
    uid: 879b34be-0b9e-40b8-b3e0-2eaa06281b86
  kind: Event
  lastTimestamp: "2026-12-26T10:31:16Z"
  message: 'InvalidSecurityContext: container "prepare" has runAsNonRoot, but its
    runAsUser is 0, which is root'
  metadata:
    creationTimestamp: "2026-12-26T10:31:16Z"
    name: run-as-uid-zero.18f4c71c81fd00fe
    namespace: patched-run-as-uid-zero-5nv2x6
    uid: b4113459-9bb7-4fef-9e6d-73b41e5076d7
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
  firstTimestamp: "2026-12-26T10:31:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-5nv2x6
    resourceVersion: "2068"
    uid: 879b34be-0b9e-40b8-b3e0-2eaa06281b86
  kind: Event
  lastTimestamp: "2026-12-26T10:31:44Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: run-as-uid-zero.18f4c71c81725a50
    namespace: patched-run-as-uid-zero-5nv2x6
    uid: 4872455e-a61e-4f70-beaa-b9dfb5b6364c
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
  firstTimestamp: "2026-12-26T10:31:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-5nv2x6
    resourceVersion: "2068"
    uid: 879b34be-0b9e-40b8-b3e0-2eaa06281b86
  kind: Event
  lastTimestamp: "2026-12-26T10:31:44Z"
  message: 'Error: container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_patched-run-as-uid-zero-5nv2x6(879b34be-0b9e-40b8-b3e0-2eaa06281b86)",
    container: prepare)'
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: run-as-uid-zero.18f4c71c81f6f6f0
    namespace: patched-run-as-uid-zero-5nv2x6
    uid: 05b587c8-0cd9-4c07-8cde-32ef6a83cb8b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
