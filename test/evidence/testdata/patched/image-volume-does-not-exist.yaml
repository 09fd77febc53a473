apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    generation: 1
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-4rshjq
    uid: f411863c-553f-4776-872d-ae117eada785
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
        name: kube-api-access-6lqtw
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
    - image:
        pullPolicy: IfNotPresent
        reference: registry.test/absent/model:1
      name: model
    - name: kube-api-access-6lqtw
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
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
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
          message: 'rpc error: code = NotFound desc = failed to pull and unpack image
            "registry.test/absent/model:1": failed to resolve reference "registry.test/absent/model:1":
            registry.test/absent/model:1: not found'
          reason: ErrImagePull
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6lqtw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.29
    podIPs:
    - ip: 10.244.1.29
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-4rshjq
    resourceVersion: "2650"
    uid: f411863c-553f-4776-872d-ae117eada785
  kind: Event
  lastTimestamp: "2026-12-26T10:31:23Z"
  message: Successfully assigned patched-image-volume-does-not-exist-4rshjq/image-volume-does-not-exist
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: image-volume-does-not-exist.18f4c71e35fa4cc7
    namespace: patched-image-volume-does-not-exist-4rshjq
    uid: d87c998e-353b-49ca-8e95-81d006b1d4f2
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-4rshjq
    resourceVersion: "2654"
    uid: f411863c-553f-4776-872d-ae117eada785
  kind: Event
  lastTimestamp: "2026-12-26T10:31:37Z"
  message: Pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: image-volume-does-not-exist.18f4c71ec5d09570
    namespace: patched-image-volume-does-not-exist-4rshjq
    uid: 89219e1c-159e-4f52-b4a3-3e77ecbfa2cc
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-4rshjq
    resourceVersion: "2654"
    uid: f411863c-553f-4776-872d-ae117eada785
  kind: Event
  lastTimestamp: "2026-12-26T10:31:37Z"
  message: 'Failed to pull image "registry.test/absent/model:1": rpc error: code =
    NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
    failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
    not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: image-volume-does-not-exist.18f4c71ecef38493
    namespace: patched-image-volume-does-not-exist-4rshjq
    uid: 0b63882f-55ac-4137-adc6-74b3019b31bd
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-4rshjq
    resourceVersion: "2654"
    uid: f411863c-553f-4776-872d-ae117eada785
  kind: Event
  lastTimestamp: "2026-12-26T10:31:37Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: image-volume-does-not-exist.18f4c71ecefb2fd1
    namespace: patched-image-volume-does-not-exist-4rshjq
    uid: 15cf08ed-eaad-45fd-b878-fed999093c79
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-4rshjq
    resourceVersion: "2654"
    uid: f411863c-553f-4776-872d-ae117eada785
  kind: Event
  lastTimestamp: "2026-12-26T10:31:49Z"
  message: Back-off pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: image-volume-does-not-exist.18f4c71edde0c06b
    namespace: patched-image-volume-does-not-exist-4rshjq
    uid: edec2687-daed-42c7-ae1a-e32e85e8c062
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-4rshjq
    resourceVersion: "2654"
    uid: f411863c-553f-4776-872d-ae117eada785
  kind: Event
  lastTimestamp: "2026-12-26T10:31:49Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: image-volume-does-not-exist.18f4c71edde4ec7e
    namespace: patched-image-volume-does-not-exist-4rshjq
    uid: 3409e692-26af-42d8-bd52-9da1a04be64e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
