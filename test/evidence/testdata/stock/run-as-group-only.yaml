apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    generation: 1
    name: run-as-group-only
    namespace: stock-run-as-group-only-wnbb5m
    uid: d5cbb281-4d4d-4e3a-a8a9-2cfc64e1c31a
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
        name: kube-api-access-fc4pp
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
    - name: kube-api-access-fc4pp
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
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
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
        name: kube-api-access-fc4pp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-wnbb5m
    resourceVersion: "4362"
    uid: d5cbb281-4d4d-4e3a-a8a9-2cfc64e1c31a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: Successfully assigned stock-run-as-group-only-wnbb5m/run-as-group-only
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: run-as-group-only.18f475631276d95e
    namespace: stock-run-as-group-only-wnbb5m
    uid: 9cd3d10d-faa0-4187-bbc9-02c7a8edaed8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-wnbb5m
    resourceVersion: "4365"
    uid: d5cbb281-4d4d-4e3a-a8a9-2cfc64e1c31a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:40Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "959a8ebccd7f90d51bdd4a7d8eb0ccae2d9becd93e7f2af50c1228ade6dcfd21":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: run-as-group-only.18f4756333f92f90
    namespace: stock-run-as-group-only-wnbb5m
    uid: 1de71442-227c-4333-ae1d-1958ac65e06b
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
  firstTimestamp: "2026-12-25T09:33:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-wnbb5m
    resourceVersion: "4365"
    uid: d5cbb281-4d4d-4e3a-a8a9-2cfc64e1c31a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:50Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "6f96daee03891267687a2a68ae69b394f3e58d3939abc146be1e87d928dc919c":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T09:33:50Z"
    name: run-as-group-only.18f47565a4197f07
    namespace: stock-run-as-group-only-wnbb5m
    uid: e38344b4-b49e-493f-aee5-83a10a1e70ae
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
  firstTimestamp: "2026-12-25T09:34:04Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-wnbb5m
    resourceVersion: "4365"
    uid: d5cbb281-4d4d-4e3a-a8a9-2cfc64e1c31a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "b128094bfa0cca8e5350cbd3202684d6073ba74068b679cf5923b1d8bdf402a2":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T09:34:04Z"
    name: run-as-group-only.18f47568eeea2966
    namespace: stock-run-as-group-only-wnbb5m
    uid: 37f6ce9f-f441-460e-8090-d79ff490cdd0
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
  firstTimestamp: "2026-12-25T09:34:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-group-only
    namespace: stock-run-as-group-only-wnbb5m
    resourceVersion: "4365"
    uid: d5cbb281-4d4d-4e3a-a8a9-2cfc64e1c31a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to start sandbox "f9816e5f5125ff4abd3f9c586ac41c7d82ab57af35261581bad8255aed36c4d0":
    failed to generate sandbox container spec options: failed to generate user string:
    user group "1000" is specified without user'
  metadata:
    creationTimestamp: "2026-12-25T09:34:16Z"
    name: run-as-group-only.18f4756bb4a70b59
    namespace: stock-run-as-group-only-wnbb5m
    uid: 320daa89-f795-4b2c-812c-1d20ef1c6a58
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
