apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    generation: 1
    name: still-starting
    namespace: stock-still-starting-27sk2w
    uid: 468420c5-ae5a-42c4-a723-c98a6d73291e
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/slow/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8nt8w
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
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
    - name: kube-api-access-8nt8w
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
      lastTransitionTime: "2026-12-25T09:33:44Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/slow/busybox:1.36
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
        name: kube-api-access-8nt8w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:43Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: still-starting
    namespace: stock-still-starting-27sk2w
    resourceVersion: "4572"
    uid: 468420c5-ae5a-42c4-a723-c98a6d73291e
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Successfully assigned stock-still-starting-27sk2w/still-starting to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: still-starting.18f47563e391ee6a
    namespace: stock-still-starting-27sk2w
    uid: 8e9e08fe-bc4e-482a-a972-f4e86fa1f792
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: still-starting
    namespace: stock-still-starting-27sk2w
    resourceVersion: "4574"
    uid: 468420c5-ae5a-42c4-a723-c98a6d73291e
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: Pulling image "registry.test/slow/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: still-starting.18f475641df58727
    namespace: stock-still-starting-27sk2w
    uid: f5ff55ef-7bc6-4cd6-a1ab-c7f86588b77a
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
