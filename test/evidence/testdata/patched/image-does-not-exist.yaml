apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:53Z"
    generation: 1
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-mmht8k
    uid: 0d09000d-4fbb-4952-a2a4-8209dc894684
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
        name: kube-api-access-2ls49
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
    - name: kube-api-access-2ls49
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
      lastTransitionTime: "2026-12-25T08:11:53Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:53Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:53Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:53Z"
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
        name: kube-api-access-2ls49
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.204
    podIPs:
    - ip: 10.244.2.204
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:53Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-mmht8k
    resourceVersion: "14175"
    uid: 0d09000d-4fbb-4952-a2a4-8209dc894684
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: Successfully assigned patched-image-does-not-exist-mmht8k/image-does-not-exist
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:54Z"
    name: image-does-not-exist.18f470ecebe9e78e
    namespace: patched-image-does-not-exist-mmht8k
    uid: 925225d9-e33d-42a2-9470-87f6c714ca9c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-mmht8k
    resourceVersion: "14180"
    uid: 0d09000d-4fbb-4952-a2a4-8209dc894684
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: 'MountVolume.SetUp failed for volume "kube-api-access-2ls49" : failed to
    fetch token: serviceaccounts "default" is forbidden: User "system:node:podstartup-test-worker"
    cannot create resource "serviceaccounts/token" in API group "" in the namespace
    "patched-image-does-not-exist-mmht8k": node: no relationship found between node
    ''podstartup-test-worker'' and this object'
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: image-does-not-exist.18f470ecf0bff72e
    namespace: patched-image-does-not-exist-mmht8k
    uid: 8b9a4429-7ba4-418c-99b9-8f5340e5c366
  reason: FailedMount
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
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-mmht8k
    resourceVersion: "14180"
    uid: 0d09000d-4fbb-4952-a2a4-8209dc894684
  kind: Event
  lastTimestamp: "2026-12-25T08:12:45Z"
  message: Pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-does-not-exist.18f470ee20fdd53a
    namespace: patched-image-does-not-exist-mmht8k
    uid: 8e548643-87e7-4682-a8f4-a0db93846f2c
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
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-mmht8k
    resourceVersion: "14180"
    uid: 0d09000d-4fbb-4952-a2a4-8209dc894684
  kind: Event
  lastTimestamp: "2026-12-25T08:12:45Z"
  message: 'Failed to pull image "registry.test/absent/busybox:1.36": rpc error: code
    = NotFound desc = failed to pull and unpack image "registry.test/absent/busybox:1.36":
    failed to resolve reference "registry.test/absent/busybox:1.36": registry.test/absent/busybox:1.36:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-does-not-exist.18f470ee2a899768
    namespace: patched-image-does-not-exist-mmht8k
    uid: 91294a3e-485d-48d3-a2d4-9f2befeda54c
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
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-mmht8k
    resourceVersion: "14180"
    uid: 0d09000d-4fbb-4952-a2a4-8209dc894684
  kind: Event
  lastTimestamp: "2026-12-25T08:12:45Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-does-not-exist.18f470ee2a8c29e3
    namespace: patched-image-does-not-exist-mmht8k
    uid: d5151a39-1125-41af-a2e7-7909440d5676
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
  firstTimestamp: "2026-12-25T08:12:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-mmht8k
    resourceVersion: "14180"
    uid: 0d09000d-4fbb-4952-a2a4-8209dc894684
  kind: Event
  lastTimestamp: "2026-12-25T08:12:30Z"
  message: Back-off pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-does-not-exist.18f470ee56211963
    namespace: patched-image-does-not-exist-mmht8k
    uid: 23ac2dbe-6df8-491f-a1a0-16dc821f689b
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
  firstTimestamp: "2026-12-25T08:12:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: patched-image-does-not-exist-mmht8k
    resourceVersion: "14180"
    uid: 0d09000d-4fbb-4952-a2a4-8209dc894684
  kind: Event
  lastTimestamp: "2026-12-25T08:12:30Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-does-not-exist.18f470ee5622b111
    namespace: patched-image-does-not-exist-mmht8k
    uid: 448f30af-7e07-437b-b3a6-523865e49fd4
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
