apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:16Z"
    generation: 1
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-grm7jp
    uid: 603155d0-2cdd-4da5-bae0-344f6600998e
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
        name: kube-api-access-jp7zc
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
    - name: kube-api-access-jp7zc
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
      lastTransitionTime: "2026-12-25T08:35:17Z"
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
        name: kube-api-access-jp7zc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.208
    podIPs:
    - ip: 10.244.2.208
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
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-grm7jp
    resourceVersion: "37564"
    uid: 603155d0-2cdd-4da5-bae0-344f6600998e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:16Z"
  message: Successfully assigned patched-image-volume-does-not-exist-grm7jp/image-volume-does-not-exist
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:16Z"
    name: image-volume-does-not-exist.18f4723372a8b708
    namespace: patched-image-volume-does-not-exist-grm7jp
    uid: 2685d6a2-034f-4dda-8dd1-b5ff2cdc514f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-grm7jp
    resourceVersion: "37566"
    uid: 603155d0-2cdd-4da5-bae0-344f6600998e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: Pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    name: image-volume-does-not-exist.18f47233b2cbf5c9
    namespace: patched-image-volume-does-not-exist-grm7jp
    uid: 229e9ade-75ae-429d-a38c-d23bbb246594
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
  firstTimestamp: "2026-12-25T08:35:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-grm7jp
    resourceVersion: "37566"
    uid: 603155d0-2cdd-4da5-bae0-344f6600998e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Failed to pull image "registry.test/absent/model:1": rpc error: code =
    NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
    failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    name: image-volume-does-not-exist.18f47233b373ef39
    namespace: patched-image-volume-does-not-exist-grm7jp
    uid: 03ee860e-9652-455b-b367-86337cf80a34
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
  firstTimestamp: "2026-12-25T08:35:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-grm7jp
    resourceVersion: "37566"
    uid: 603155d0-2cdd-4da5-bae0-344f6600998e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:35:24Z"
    name: image-volume-does-not-exist.18f47233b377abd8
    namespace: patched-image-volume-does-not-exist-grm7jp
    uid: 4afd9b7d-307f-4941-bd5a-0cdd23f8e94e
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
  firstTimestamp: "2026-12-25T08:35:18Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-grm7jp
    resourceVersion: "37566"
    uid: 603155d0-2cdd-4da5-bae0-344f6600998e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: Back-off pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: image-volume-does-not-exist.18f47233dfcdd5bc
    namespace: patched-image-volume-does-not-exist-grm7jp
    uid: 458e22a3-407a-4792-8153-ba931b12ae00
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
  firstTimestamp: "2026-12-25T08:35:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-grm7jp
    resourceVersion: "37566"
    uid: 603155d0-2cdd-4da5-bae0-344f6600998e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:35:25Z"
    name: image-volume-does-not-exist.18f47233dfd6b2c9
    namespace: patched-image-volume-does-not-exist-grm7jp
    uid: fed019f9-1882-4ca8-ac58-043221683b15
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
