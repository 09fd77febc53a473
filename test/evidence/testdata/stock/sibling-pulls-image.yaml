apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:34Z"
    generation: 1
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/late/sibling:1.36
      imagePullPolicy: Never
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fqs2h
        readOnly: true
    - command:
      - sleep
      - "3600"
      image: registry.test/late/sibling:1.36
      imagePullPolicy: IfNotPresent
      name: second
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fqs2h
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
    - name: kube-api-access-fqs2h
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
      lastTransitionTime: "2026-12-26T10:30:36Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0a4087fc7225399685b612eb8d40a12899ab4eb1e38c0ed33bb2c0b7dbf4f02f
      image: registry.test/late/sibling:1.36
      imageID: registry.test/late/sibling@sha256:2b3038a56a498937cd059ab225026c0c838a584d9df8b71d7e043e5a45131180
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:30:41Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fqs2h
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://8d37eb0212d6b4bde21fb0628a1ce7197eb64821736dbd983b15be114700bbdd
      image: registry.test/late/sibling:1.36
      imageID: registry.test/late/sibling@sha256:2b3038a56a498937cd059ab225026c0c838a584d9df8b71d7e043e5a45131180
      lastState: {}
      name: second
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:30:40Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fqs2h
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.24
    podIPs:
    - ip: 10.244.0.24
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "765"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:35Z"
  message: Successfully assigned stock-sibling-pulls-image-v86sh9/sibling-pulls-image
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:35Z"
    name: sibling-pulls-image.18f4c712da6651c5
    namespace: stock-sibling-pulls-image-v86sh9
    uid: 19a311fc-a3b8-4418-bbad-9d6512519293
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:36Z"
  message: Container image "registry.test/late/sibling:1.36" is not present with pull
    policy of Never
  metadata:
    creationTimestamp: "2026-12-26T10:30:36Z"
    name: sibling-pulls-image.18f4c7133622dd2b
    namespace: stock-sibling-pulls-image-v86sh9
    uid: c69a8fb9-478f-482c-b888-010e651e4933
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:36Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sibling-pulls-image.18f4c713362357ee
    namespace: stock-sibling-pulls-image-v86sh9
    uid: 506d00e4-e640-454e-bd64-04065bb1c662
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:36Z"
  message: Pulling image "registry.test/late/sibling:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sibling-pulls-image.18f4c71336a71e1c
    namespace: stock-sibling-pulls-image-v86sh9
    uid: 186cd820-c885-4ea1-adef-620e054db490
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: 'Successfully pulled image "registry.test/late/sibling:1.36" in 3.087s
    (3.087s including waiting). Image size: 2126235 bytes.'
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: sibling-pulls-image.18f4c713eea8d350
    namespace: stock-sibling-pulls-image-v86sh9
    uid: 3d40b080-8b7c-438d-91a8-fa9013fd9f74
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: sibling-pulls-image.18f4c713f437f504
    namespace: stock-sibling-pulls-image-v86sh9
    uid: f6a70d01-92dc-445b-90fc-251ff3f8fcfd
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:40Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: sibling-pulls-image.18f4c7142b0ff6b9
    namespace: stock-sibling-pulls-image-v86sh9
    uid: 70458717-4719-4b58-b201-ca90d00c3960
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: Container image "registry.test/late/sibling:1.36" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    name: sibling-pulls-image.18f4c71441e56154
    namespace: stock-sibling-pulls-image-v86sh9
    uid: 558077cc-18ed-40ec-86a5-dd1dc0f58d34
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    name: sibling-pulls-image.18f4c7144466f50c
    namespace: stock-sibling-pulls-image-v86sh9
    uid: 4f8a9fd4-5aae-4eb9-87a4-ff604d5f1fbc
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: stock-sibling-pulls-image-v86sh9
    resourceVersion: "768"
    uid: e6cd7478-c11e-472c-9a22-59931bc5e19f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: sibling-pulls-image.18f4c71467e4c648
    namespace: stock-sibling-pulls-image-v86sh9
    uid: 95ea2cb4-6e79-42b5-998c-ef61f8f211e8
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
