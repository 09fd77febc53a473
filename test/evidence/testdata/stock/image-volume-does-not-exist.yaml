apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    generation: 1
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-sst8pt
    uid: f6337e64-bbf8-4c88-9aa2-8a907b54ec8a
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
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n9bgb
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
    - image:
        pullPolicy: IfNotPresent
        reference: registry.test/absent/model:1
      name: model
    - name: kube-api-access-n9bgb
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
      lastTransitionTime: "2026-12-25T08:10:45Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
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
          message: 'Back-off pulling image "registry.test/absent/model:1": ErrImagePull:
            rpc error: code = NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
            failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
            not found'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n9bgb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.140
    podIPs:
    - ip: 10.244.0.140
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-sst8pt
    resourceVersion: "12471"
    uid: f6337e64-bbf8-4c88-9aa2-8a907b54ec8a
  kind: Event
  lastTimestamp: "2026-12-25T08:10:36Z"
  message: Successfully assigned stock-image-volume-does-not-exist-sst8pt/image-volume-does-not-exist
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:37Z"
    name: image-volume-does-not-exist.18f470dad679ceb9
    namespace: stock-image-volume-does-not-exist-sst8pt
    uid: c54298df-ab16-47d4-8dae-40c5554ee960
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-sst8pt
    resourceVersion: "12473"
    uid: f6337e64-bbf8-4c88-9aa2-8a907b54ec8a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:24Z"
  message: Pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: image-volume-does-not-exist.18f470dceacc106c
    namespace: stock-image-volume-does-not-exist-sst8pt
    uid: 77b76c7e-d6a4-4f99-a280-5b33af7e765b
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
  firstTimestamp: "2026-12-25T08:10:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-sst8pt
    resourceVersion: "12473"
    uid: f6337e64-bbf8-4c88-9aa2-8a907b54ec8a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:24Z"
  message: 'Failed to pull image "registry.test/absent/model:1": rpc error: code =
    NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
    failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: image-volume-does-not-exist.18f470dcf95f7106
    namespace: stock-image-volume-does-not-exist-sst8pt
    uid: 389c940b-2205-4f28-918c-df9d00ecacef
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
  firstTimestamp: "2026-12-25T08:10:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-sst8pt
    resourceVersion: "12473"
    uid: f6337e64-bbf8-4c88-9aa2-8a907b54ec8a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:24Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: image-volume-does-not-exist.18f470dcfb32addb
    namespace: stock-image-volume-does-not-exist-sst8pt
    uid: 3a277b1f-5730-42eb-88bd-79164c0b4779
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
  firstTimestamp: "2026-12-25T08:10:47Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-sst8pt
    resourceVersion: "12473"
    uid: f6337e64-bbf8-4c88-9aa2-8a907b54ec8a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:13Z"
  message: Back-off pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: image-volume-does-not-exist.18f470dd79166cbf
    namespace: stock-image-volume-does-not-exist-sst8pt
    uid: 79ba8970-5b99-4abc-bc67-a879786d0a60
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
  firstTimestamp: "2026-12-25T08:10:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-sst8pt
    resourceVersion: "12473"
    uid: f6337e64-bbf8-4c88-9aa2-8a907b54ec8a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:13Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: image-volume-does-not-exist.18f470dd793ea37c
    namespace: stock-image-volume-does-not-exist-sst8pt
    uid: 84b28caf-eb1d-4374-a134-b33bca051fb6
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
