apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:13Z"
    generation: 1
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-ns59tp
    uid: 08365431-15ae-4cb1-8ce8-cec6a5ccc399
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
        name: kube-api-access-5fccg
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
    - name: kube-api-access-5fccg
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
      lastTransitionTime: "2026-12-25T08:35:15Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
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
          message: 'rpc error: code = NotFound desc = failed to pull and unpack image
            "registry.test/absent/busybox:1.36": failed to resolve reference "registry.test/absent/busybox:1.36":
            registry.test/absent/busybox:1.36: not found'
          reason: ErrImagePull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5fccg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.206
    podIPs:
    - ip: 10.244.2.206
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-ns59tp
    resourceVersion: "37487"
    uid: 08365431-15ae-4cb1-8ce8-cec6a5ccc399
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: Successfully assigned patched-image-does-not-exist-ns59tp/image-does-not-exist
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    name: image-does-not-exist.18f47232cec754bb
    namespace: patched-image-does-not-exist-ns59tp
    uid: 9cdb5d38-ce0c-4f27-90ed-adbaac4a23f1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-ns59tp
    resourceVersion: "37490"
    uid: 08365431-15ae-4cb1-8ce8-cec6a5ccc399
  kind: Event
  lastTimestamp: "2026-12-25T08:35:56Z"
  message: Pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    name: image-does-not-exist.18f4723349c6c997
    namespace: patched-image-does-not-exist-ns59tp
    uid: 45b695e0-7043-4c1e-8707-44a76f527055
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-ns59tp
    resourceVersion: "37490"
    uid: 08365431-15ae-4cb1-8ce8-cec6a5ccc399
  kind: Event
  lastTimestamp: "2026-12-25T08:35:56Z"
  message: 'Failed to pull image "registry.test/absent/busybox:1.36": rpc error: code
    = NotFound desc = failed to pull and unpack image "registry.test/absent/busybox:1.36":
    failed to resolve reference "registry.test/absent/busybox:1.36": registry.test/absent/busybox:1.36:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    name: image-does-not-exist.18f472334e652652
    namespace: patched-image-does-not-exist-ns59tp
    uid: 06ae49fd-ebe2-41db-98ff-57ac47b54c05
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-ns59tp
    resourceVersion: "37490"
    uid: 08365431-15ae-4cb1-8ce8-cec6a5ccc399
  kind: Event
  lastTimestamp: "2026-12-25T08:35:56Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    name: image-does-not-exist.18f472334e6bfb4c
    namespace: patched-image-does-not-exist-ns59tp
    uid: 20d91d74-e469-4054-8046-5f9d1dad6d55
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-ns59tp
    resourceVersion: "37490"
    uid: 08365431-15ae-4cb1-8ce8-cec6a5ccc399
  kind: Event
  lastTimestamp: "2026-12-25T08:36:10Z"
  message: Back-off pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:35:22Z"
    name: image-does-not-exist.18f472336442dbde
    namespace: patched-image-does-not-exist-ns59tp
    uid: 0bb6b245-018d-4edd-936f-2baeed9cfc13
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-ns59tp
    resourceVersion: "37490"
    uid: 08365431-15ae-4cb1-8ce8-cec6a5ccc399
  kind: Event
  lastTimestamp: "2026-12-25T08:36:10Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: image-does-not-exist.18f472336444dd7c
    namespace: patched-image-does-not-exist-ns59tp
    uid: 6ef3c36f-5dad-4ba1-adb5-36980431776b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
