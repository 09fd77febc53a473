apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:05Z"
    generation: 1
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-pcfpzr
    uid: 32b29788-940f-4f8c-9678-bc14066de3e5
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/absent/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g6cc9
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
    - name: kube-api-access-g6cc9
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
      lastTransitionTime: "2026-12-25T08:34:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/absent/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.test/absent/busybox:1.36": ErrImagePull:
            rpc error: code = NotFound desc = failed to pull and unpack image "registry.test/absent/busybox:1.36":
            failed to resolve reference "registry.test/absent/busybox:1.36": registry.test/absent/busybox:1.36:
            not found'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g6cc9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.164
    podIPs:
    - ip: 10.244.0.164
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:05Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:05Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-pcfpzr
    resourceVersion: "35801"
    uid: 32b29788-940f-4f8c-9678-bc14066de3e5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:05Z"
  message: Successfully assigned stock-image-does-not-exist-pcfpzr/image-does-not-exist
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:07Z"
    name: image-does-not-exist.18f47222eb8abae1
    namespace: stock-image-does-not-exist-pcfpzr
    uid: 50208c7c-9d98-4cf3-b3f2-27fee3684f78
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-pcfpzr
    resourceVersion: "35806"
    uid: 32b29788-940f-4f8c-9678-bc14066de3e5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:50Z"
  message: Pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-does-not-exist.18f47224aa593212
    namespace: stock-image-does-not-exist-pcfpzr
    uid: 427194c4-c446-4d19-810f-acfc338a2048
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-pcfpzr
    resourceVersion: "35806"
    uid: 32b29788-940f-4f8c-9678-bc14066de3e5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:50Z"
  message: 'Failed to pull image "registry.test/absent/busybox:1.36": rpc error: code
    = NotFound desc = failed to pull and unpack image "registry.test/absent/busybox:1.36":
    failed to resolve reference "registry.test/absent/busybox:1.36": registry.test/absent/busybox:1.36:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-does-not-exist.18f47224aacce4ff
    namespace: stock-image-does-not-exist-pcfpzr
    uid: 69190bfc-7869-4f35-9f52-a8f62690a350
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-pcfpzr
    resourceVersion: "35806"
    uid: 32b29788-940f-4f8c-9678-bc14066de3e5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:50Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-does-not-exist.18f47224aad0e557
    namespace: stock-image-does-not-exist-pcfpzr
    uid: 5b37fd14-9595-46de-a6e7-f2dae0820dfb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-pcfpzr
    resourceVersion: "35806"
    uid: 32b29788-940f-4f8c-9678-bc14066de3e5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:38Z"
  message: Back-off pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-does-not-exist.18f47224b5937547
    namespace: stock-image-does-not-exist-pcfpzr
    uid: d81e8261-5dff-4d43-8808-af2b7385ed3a
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-pcfpzr
    resourceVersion: "35806"
    uid: 32b29788-940f-4f8c-9678-bc14066de3e5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:38Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-does-not-exist.18f47224b595fff0
    namespace: stock-image-does-not-exist-pcfpzr
    uid: c86628bc-2322-4611-b3b9-a02cc470bd83
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
