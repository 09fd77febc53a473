apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:54Z"
    generation: 1
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-8554lm
    uid: 10228e34-3d5e-4d27-b2d7-48198e5439ae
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
        name: kube-api-access-7gmmh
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
    - name: kube-api-access-7gmmh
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
      lastTransitionTime: "2026-12-25T08:11:59Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:55Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:55Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:55Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:55Z"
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
        name: kube-api-access-7gmmh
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
    startTime: "2026-12-25T08:11:55Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:55Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-8554lm
    resourceVersion: "14198"
    uid: 10228e34-3d5e-4d27-b2d7-48198e5439ae
  kind: Event
  lastTimestamp: "2026-12-25T08:11:55Z"
  message: Successfully assigned patched-image-volume-does-not-exist-8554lm/image-volume-does-not-exist
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:56Z"
    name: image-volume-does-not-exist.18f470ed4b7bcb78
    namespace: patched-image-volume-does-not-exist-8554lm
    uid: 326a44c9-9933-4bf2-9be7-430df758b537
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-8554lm
    resourceVersion: "14208"
    uid: 10228e34-3d5e-4d27-b2d7-48198e5439ae
  kind: Event
  lastTimestamp: "2026-12-25T08:12:38Z"
  message: Pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-volume-does-not-exist.18f470ee28439fd5
    namespace: patched-image-volume-does-not-exist-8554lm
    uid: 64386e75-6860-44f6-9d9a-ec26814b06d7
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
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-8554lm
    resourceVersion: "14208"
    uid: 10228e34-3d5e-4d27-b2d7-48198e5439ae
  kind: Event
  lastTimestamp: "2026-12-25T08:12:38Z"
  message: 'Failed to pull image "registry.test/absent/model:1": rpc error: code =
    NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
    failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-volume-does-not-exist.18f470ee2e77cfab
    namespace: patched-image-volume-does-not-exist-8554lm
    uid: f08eeab6-762f-4cc3-ab08-2c5745d436bd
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
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-8554lm
    resourceVersion: "14208"
    uid: 10228e34-3d5e-4d27-b2d7-48198e5439ae
  kind: Event
  lastTimestamp: "2026-12-25T08:12:38Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-volume-does-not-exist.18f470ee2e7d0181
    namespace: patched-image-volume-does-not-exist-8554lm
    uid: f7f85880-cb5d-40e9-8933-eef4e91e2d39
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
  firstTimestamp: "2026-12-25T08:12:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-8554lm
    resourceVersion: "14208"
    uid: 10228e34-3d5e-4d27-b2d7-48198e5439ae
  kind: Event
  lastTimestamp: "2026-12-25T08:12:49Z"
  message: Back-off pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-volume-does-not-exist.18f470ee55cd9bd0
    namespace: patched-image-volume-does-not-exist-8554lm
    uid: 9bddc611-4a68-4208-b8f9-993ca63bcc03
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
  firstTimestamp: "2026-12-25T08:12:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-8554lm
    resourceVersion: "14208"
    uid: 10228e34-3d5e-4d27-b2d7-48198e5439ae
  kind: Event
  lastTimestamp: "2026-12-25T08:12:49Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-volume-does-not-exist.18f470ee56185fe6
    namespace: patched-image-volume-does-not-exist-8554lm
    uid: dab103bf-c47f-4842-83b1-795a495288ff
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
