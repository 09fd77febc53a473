apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    generation: 1
    name: registry-unreachable
    namespace: patched-registry-unreachable-rnlms2
    uid: b1cca881-1ec0-49a2-8b40-5cbf1f89076b
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/down/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rxl77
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
    - name: kube-api-access-rxl77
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
      lastTransitionTime: "2026-12-26T10:31:28Z"
      observedGeneration: 1
      status: "True"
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
    containerStatuses:
    - image: registry.test/down/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.test/down/busybox:1.36": ErrImagePull:
            failed to pull and unpack image "registry.test/down/busybox:1.36": failed
            to resolve reference "registry.test/down/busybox:1.36": unexpected status
            from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
            503 Service Unavailable'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rxl77
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.40
    podIPs:
    - ip: 10.244.1.40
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
    name: registry-unreachable
    namespace: patched-registry-unreachable-rnlms2
    resourceVersion: "2897"
    uid: b1cca881-1ec0-49a2-8b40-5cbf1f89076b
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: Successfully assigned patched-registry-unreachable-rnlms2/registry-unreachable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: registry-unreachable.18f4c71efe1f645e
    namespace: patched-registry-unreachable-rnlms2
    uid: 95dc03e9-68a1-45d6-9a00-e5a11172cd37
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-rnlms2
    resourceVersion: "2898"
    uid: b1cca881-1ec0-49a2-8b40-5cbf1f89076b
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: Pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: registry-unreachable.18f4c71f4ca6e978
    namespace: patched-registry-unreachable-rnlms2
    uid: 4c48b53a-628e-4f65-95a4-d3db137f4625
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-rnlms2
    resourceVersion: "2898"
    uid: b1cca881-1ec0-49a2-8b40-5cbf1f89076b
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: 'Failed to pull image "registry.test/down/busybox:1.36": failed to pull
    and unpack image "registry.test/down/busybox:1.36": failed to resolve reference
    "registry.test/down/busybox:1.36": unexpected status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
    503 Service Unavailable'
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: registry-unreachable.18f4c71f4f362be9
    namespace: patched-registry-unreachable-rnlms2
    uid: 46c020a8-af8f-4d66-8c1c-aed841d2fffe
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-rnlms2
    resourceVersion: "2898"
    uid: b1cca881-1ec0-49a2-8b40-5cbf1f89076b
  kind: Event
  lastTimestamp: "2026-12-26T10:31:41Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: registry-unreachable.18f4c71f4f73a0d4
    namespace: patched-registry-unreachable-rnlms2
    uid: dc705dac-7fc1-43d3-967f-c733ac83fd0e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-rnlms2
    resourceVersion: "2898"
    uid: b1cca881-1ec0-49a2-8b40-5cbf1f89076b
  kind: Event
  lastTimestamp: "2026-12-26T10:31:28Z"
  message: Back-off pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: registry-unreachable.18f4c71f681e136f
    namespace: patched-registry-unreachable-rnlms2
    uid: be104b3a-70f3-40a7-9fa3-f2aa4d6268e5
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-rnlms2
    resourceVersion: "2898"
    uid: b1cca881-1ec0-49a2-8b40-5cbf1f89076b
  kind: Event
  lastTimestamp: "2026-12-26T10:31:28Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: registry-unreachable.18f4c71f68204cb8
    namespace: patched-registry-unreachable-rnlms2
    uid: e2f026ff-c1d7-48fa-91e9-e7ceede87cf3
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
