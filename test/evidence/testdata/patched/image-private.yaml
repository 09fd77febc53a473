apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:16Z"
    generation: 1
    name: image-private
    namespace: patched-image-private-v9nwcq
    uid: f45966a8-4efb-4c3c-b709-a445c74662e4
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/private/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g4cgd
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
    - name: kube-api-access-g4cgd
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
      lastTransitionTime: "2026-12-25T08:35:18Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:16Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:16Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:16Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:16Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/private/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to pull and unpack image "registry.test/private/busybox:1.36":
            failed to resolve reference "registry.test/private/busybox:1.36": pull
            access denied, repository does not exist or may require authorization:
            authorization failed: no basic auth credentials'
          reason: ErrImagePull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g4cgd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.209
    podIPs:
    - ip: 10.244.2.209
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:16Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-private
    namespace: patched-image-private-v9nwcq
    resourceVersion: "37570"
    uid: f45966a8-4efb-4c3c-b709-a445c74662e4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:16Z"
  message: Successfully assigned patched-image-private-v9nwcq/image-private to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:16Z"
    name: image-private.18f472338351f132
    namespace: patched-image-private-v9nwcq
    uid: 7f8878f7-f4f8-4b9f-aa33-0cf5749dcb89
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-v9nwcq
    resourceVersion: "37573"
    uid: f45966a8-4efb-4c3c-b709-a445c74662e4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:53Z"
  message: Pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    name: image-private.18f47233dbfdc482
    namespace: patched-image-private-v9nwcq
    uid: cdf250e9-c7b9-4405-9a54-63dd8e3b76fc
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
  firstTimestamp: "2026-12-25T08:35:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-v9nwcq
    resourceVersion: "37573"
    uid: f45966a8-4efb-4c3c-b709-a445c74662e4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:53Z"
  message: 'Failed to pull image "registry.test/private/busybox:1.36": failed to pull
    and unpack image "registry.test/private/busybox:1.36": failed to resolve reference
    "registry.test/private/busybox:1.36": pull access denied, repository does not
    exist or may require authorization: authorization failed: no basic auth credentials'
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: image-private.18f47233dcfa4558
    namespace: patched-image-private-v9nwcq
    uid: b5414abc-4b85-4a6f-8700-6ba477de969f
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
  firstTimestamp: "2026-12-25T08:35:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-v9nwcq
    resourceVersion: "37573"
    uid: f45966a8-4efb-4c3c-b709-a445c74662e4
  kind: Event
  lastTimestamp: "2026-12-25T08:35:53Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: image-private.18f47233dd0c42c6
    namespace: patched-image-private-v9nwcq
    uid: 7b02fec5-6357-4d5c-9c6e-8520ff5f359b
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
  firstTimestamp: "2026-12-25T08:35:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-v9nwcq
    resourceVersion: "37573"
    uid: f45966a8-4efb-4c3c-b709-a445c74662e4
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: Back-off pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: image-private.18f47233deae478c
    namespace: patched-image-private-v9nwcq
    uid: bd217f6e-c845-4ace-b23e-aa7aec028ecc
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
  firstTimestamp: "2026-12-25T08:35:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-v9nwcq
    resourceVersion: "37573"
    uid: f45966a8-4efb-4c3c-b709-a445c74662e4
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: image-private.18f47233deaffc91
    namespace: patched-image-private-v9nwcq
    uid: 5fe6b6a8-7bdc-4182-93e2-8cf25fc2e1c3
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
