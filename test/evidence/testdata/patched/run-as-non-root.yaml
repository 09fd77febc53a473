apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    generation: 1
    name: run-as-non-root
    namespace: patched-run-as-non-root-8h7jq9
    uid: 6754c856-5b89-4b50-9266-e07c4a5ed28b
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
        name: kube-api-access-rk7gl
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
    - name: kube-api-access-rk7gl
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
      lastTransitionTime: "2026-12-25T08:35:34Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:29Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:29Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:29Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:29Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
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
          message: 'container has runAsNonRoot and image will run as root (pod: "run-as-non-root_patched-run-as-non-root-8h7jq9(6754c856-5b89-4b50-9266-e07c4a5ed28b)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rk7gl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.224
    podIPs:
    - ip: 10.244.2.224
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:29Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-8h7jq9
    resourceVersion: "37874"
    uid: 6754c856-5b89-4b50-9266-e07c4a5ed28b
  kind: Event
  lastTimestamp: "2026-12-25T08:35:29Z"
  message: Successfully assigned patched-run-as-non-root-8h7jq9/run-as-non-root to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    name: run-as-non-root.18f4723662d5ab8b
    namespace: patched-run-as-non-root-8h7jq9
    uid: 3044be21-cbc8-4e79-b691-21972f48778e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-8h7jq9
    resourceVersion: "37876"
    uid: 6754c856-5b89-4b50-9266-e07c4a5ed28b
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: 'InvalidSecurityContext: container "main" has runAsNonRoot, but image "busybox:1.36"
    runs as root'
  metadata:
    creationTimestamp: "2026-12-25T08:35:34Z"
    name: run-as-non-root.18f472378c096202
    namespace: patched-run-as-non-root-8h7jq9
    uid: 2dc9e63b-031f-429e-b860-dc401f449cfe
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
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-8h7jq9
    resourceVersion: "37876"
    uid: 6754c856-5b89-4b50-9266-e07c4a5ed28b
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:39Z"
    name: run-as-non-root.18f472378a24d40f
    namespace: patched-run-as-non-root-8h7jq9
    uid: 1032ac54-c79d-467f-8be9-6273d4e2b5d3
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
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-8h7jq9
    resourceVersion: "37876"
    uid: 6754c856-5b89-4b50-9266-e07c4a5ed28b
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "run-as-non-root_patched-run-as-non-root-8h7jq9(6754c856-5b89-4b50-9266-e07c4a5ed28b)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: run-as-non-root.18f472378c0a0d0c
    namespace: patched-run-as-non-root-8h7jq9
    uid: 7950eb29-d28a-4f0b-b4b5-b08f5fd12152
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
