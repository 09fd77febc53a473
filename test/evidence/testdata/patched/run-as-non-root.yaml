apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:13Z"
    generation: 1
    name: run-as-non-root
    namespace: patched-run-as-non-root-z44694
    uid: 88ed5c7d-3d10-41ad-bdd5-a8f681f37d18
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
        name: kube-api-access-lxfpj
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
    - name: kube-api-access-lxfpj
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
      lastTransitionTime: "2026-12-26T10:31:15Z"
      observedGeneration: 1
      status: "True"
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
      lastTransitionTime: "2026-12-26T10:31:15Z"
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
          message: 'container has runAsNonRoot and image will run as root (pod: "run-as-non-root_patched-run-as-non-root-z44694(88ed5c7d-3d10-41ad-bdd5-a8f681f37d18)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lxfpj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.6
    podIPs:
    - ip: 10.244.1.6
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
    name: run-as-non-root
    namespace: patched-run-as-non-root-z44694
    resourceVersion: "2040"
    uid: 88ed5c7d-3d10-41ad-bdd5-a8f681f37d18
  kind: Event
  lastTimestamp: "2026-12-26T10:31:14Z"
  message: Successfully assigned patched-run-as-non-root-z44694/run-as-non-root to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:15Z"
    name: run-as-non-root.18f4c71bf0057ec7
    namespace: patched-run-as-non-root-z44694
    uid: 678eb5b0-87e3-4eb8-a3de-bb2931807650
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-z44694
    resourceVersion: "2049"
    uid: 88ed5c7d-3d10-41ad-bdd5-a8f681f37d18
  kind: Event
  lastTimestamp: "2026-12-26T10:31:15Z"
  message: 'InvalidSecurityContext: container "main" has runAsNonRoot, but image "busybox:1.36"
    runs as root'
  metadata:
    creationTimestamp: "2026-12-26T10:31:15Z"
    name: run-as-non-root.18f4c71c55d89928
    namespace: patched-run-as-non-root-z44694
    uid: 5a84fbb6-9dce-4f61-8781-acc71b997d60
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
  firstTimestamp: "2026-12-26T10:31:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-z44694
    resourceVersion: "2049"
    uid: 88ed5c7d-3d10-41ad-bdd5-a8f681f37d18
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:16Z"
    name: run-as-non-root.18f4c71c5570b995
    namespace: patched-run-as-non-root-z44694
    uid: ffcb1743-4547-4760-b423-670be3edb6d5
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
  firstTimestamp: "2026-12-26T10:31:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-z44694
    resourceVersion: "2049"
    uid: 88ed5c7d-3d10-41ad-bdd5-a8f681f37d18
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "run-as-non-root_patched-run-as-non-root-z44694(88ed5c7d-3d10-41ad-bdd5-a8f681f37d18)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-26T10:31:16Z"
    name: run-as-non-root.18f4c71c5592aba7
    namespace: patched-run-as-non-root-z44694
    uid: 2c949dce-be75-4e44-a6aa-c52c983bfaaa
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
