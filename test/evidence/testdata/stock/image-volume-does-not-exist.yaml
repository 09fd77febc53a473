apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    generation: 1
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-xcgbck
    uid: 36100603-4d45-4302-9373-9ded7d44523c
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
        name: kube-api-access-rtldk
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
    - name: kube-api-access-rtldk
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
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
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
        name: kube-api-access-rtldk
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.75
    podIPs:
    - ip: 10.244.0.75
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-xcgbck
    resourceVersion: "4084"
    uid: 36100603-4d45-4302-9373-9ded7d44523c
  kind: Event
  lastTimestamp: "2026-12-25T09:33:36Z"
  message: Successfully assigned stock-image-volume-does-not-exist-xcgbck/image-volume-does-not-exist
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: image-volume-does-not-exist.18f4756243cac500
    namespace: stock-image-volume-does-not-exist-xcgbck
    uid: 89d9c8a3-9606-41ae-b5db-a55de2080230
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-xcgbck
    resourceVersion: "4087"
    uid: 36100603-4d45-4302-9373-9ded7d44523c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: Pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-volume-does-not-exist.18f47562c0a21460
    namespace: stock-image-volume-does-not-exist-xcgbck
    uid: cf2c6c04-6418-42fb-8b2d-c5a2a3050f08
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
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-xcgbck
    resourceVersion: "4087"
    uid: 36100603-4d45-4302-9373-9ded7d44523c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Failed to pull image "registry.test/absent/model:1": rpc error: code =
    NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
    failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-volume-does-not-exist.18f47562c2b5f836
    namespace: stock-image-volume-does-not-exist-xcgbck
    uid: ebf7b1e7-814a-4861-9168-75ef4a23d38f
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
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-xcgbck
    resourceVersion: "4087"
    uid: 36100603-4d45-4302-9373-9ded7d44523c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-volume-does-not-exist.18f47562c2b93697
    namespace: stock-image-volume-does-not-exist-xcgbck
    uid: c2df49d8-e1ea-4d08-aa67-06bbf761d24e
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
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-xcgbck
    resourceVersion: "4087"
    uid: 36100603-4d45-4302-9373-9ded7d44523c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:05Z"
  message: Back-off pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: image-volume-does-not-exist.18f47562f2e48ed6
    namespace: stock-image-volume-does-not-exist-xcgbck
    uid: 79d0f138-9183-4370-9cca-727caab1e5cd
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
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-xcgbck
    resourceVersion: "4087"
    uid: 36100603-4d45-4302-9373-9ded7d44523c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:05Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: image-volume-does-not-exist.18f47562f2e84d92
    namespace: stock-image-volume-does-not-exist-xcgbck
    uid: be301002-767a-45a2-a050-3786acd254c7
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
