apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    generation: 1
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-4gzrsh
    uid: 48365a89-d7c2-42d1-85cc-b8336984c4db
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
        name: kube-api-access-hkgfd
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
    - name: kube-api-access-hkgfd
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
      lastTransitionTime: "2026-12-25T09:34:24Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:22Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:22Z"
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
        name: kube-api-access-hkgfd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.71
    podIPs:
    - ip: 10.244.1.71
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:22Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-4gzrsh
    resourceVersion: "5573"
    uid: 48365a89-d7c2-42d1-85cc-b8336984c4db
  kind: Event
  lastTimestamp: "2026-12-25T09:34:22Z"
  message: Successfully assigned patched-image-does-not-exist-4gzrsh/image-does-not-exist
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    name: image-does-not-exist.18f4756d1cb5fb0a
    namespace: patched-image-does-not-exist-4gzrsh
    uid: 6da232c2-9eb2-4456-b518-93b5c5035384
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-4gzrsh
    resourceVersion: "5576"
    uid: 48365a89-d7c2-42d1-85cc-b8336984c4db
  kind: Event
  lastTimestamp: "2026-12-25T09:35:04Z"
  message: Pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: image-does-not-exist.18f4756d8f715d4e
    namespace: patched-image-does-not-exist-4gzrsh
    uid: 81178efd-c5d5-4ffc-a094-296f1e61efc2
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
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-4gzrsh
    resourceVersion: "5576"
    uid: 48365a89-d7c2-42d1-85cc-b8336984c4db
  kind: Event
  lastTimestamp: "2026-12-25T09:35:04Z"
  message: 'Failed to pull image "registry.test/absent/busybox:1.36": rpc error: code
    = NotFound desc = failed to pull and unpack image "registry.test/absent/busybox:1.36":
    failed to resolve reference "registry.test/absent/busybox:1.36": registry.test/absent/busybox:1.36:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: image-does-not-exist.18f4756d9149bf9c
    namespace: patched-image-does-not-exist-4gzrsh
    uid: 29c6c1a4-0f03-47d9-a3b3-6a2efbb3f4ea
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
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-4gzrsh
    resourceVersion: "5576"
    uid: 48365a89-d7c2-42d1-85cc-b8336984c4db
  kind: Event
  lastTimestamp: "2026-12-25T09:35:04Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    name: image-does-not-exist.18f4756d917d01b1
    namespace: patched-image-does-not-exist-4gzrsh
    uid: db863eff-4a23-4bd0-bf76-399450ec5bd9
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
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-4gzrsh
    resourceVersion: "5576"
    uid: 48365a89-d7c2-42d1-85cc-b8336984c4db
  kind: Event
  lastTimestamp: "2026-12-25T09:34:50Z"
  message: Back-off pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    name: image-does-not-exist.18f4756da30753c7
    namespace: patched-image-does-not-exist-4gzrsh
    uid: bc0904d3-39f7-4969-b72f-dfce150ef1c4
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-4gzrsh
    resourceVersion: "5576"
    uid: 48365a89-d7c2-42d1-85cc-b8336984c4db
  kind: Event
  lastTimestamp: "2026-12-25T09:34:50Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    name: image-does-not-exist.18f4756da3089c33
    namespace: patched-image-does-not-exist-4gzrsh
    uid: 30c3dec4-2c93-41b7-beba-5a4ea7ed9463
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
