apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:07Z"
    generation: 1
    name: registry-unreachable
    namespace: patched-registry-unreachable-2lrfx7
    uid: efd57275-7ac2-4f4a-9bc8-5881cb267a73
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/down/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-77jxl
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
    - name: kube-api-access-77jxl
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
      lastTransitionTime: "2026-12-25T08:12:12Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/down/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.test/down/busybox:1.36": ErrImagePull:
            failed to pull and unpack image "registry.test/down/busybox:1.36": failed
            to resolve reference "registry.test/down/busybox:1.36": unexpected status
            from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
            503 Service Unavailable'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-77jxl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.219
    podIPs:
    - ip: 10.244.2.219
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:08Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-2lrfx7
    resourceVersion: "14372"
    uid: efd57275-7ac2-4f4a-9bc8-5881cb267a73
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: Successfully assigned patched-registry-unreachable-2lrfx7/registry-unreachable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: registry-unreachable.18f470f0249264e4
    namespace: patched-registry-unreachable-2lrfx7
    uid: 44f736fa-e577-404d-95bb-fe2d8b2656e1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-2lrfx7
    resourceVersion: "14385"
    uid: efd57275-7ac2-4f4a-9bc8-5881cb267a73
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: Pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:12:25Z"
    name: registry-unreachable.18f470f12c4d3a00
    namespace: patched-registry-unreachable-2lrfx7
    uid: 607ba37c-8e4c-4bbf-a30f-1de5ca2c8114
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
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-2lrfx7
    resourceVersion: "14385"
    uid: efd57275-7ac2-4f4a-9bc8-5881cb267a73
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Failed to pull image "registry.test/down/busybox:1.36": failed to pull
    and unpack image "registry.test/down/busybox:1.36": failed to resolve reference
    "registry.test/down/busybox:1.36": unexpected status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
    503 Service Unavailable'
  metadata:
    creationTimestamp: "2026-12-25T08:12:25Z"
    name: registry-unreachable.18f470f169172514
    namespace: patched-registry-unreachable-2lrfx7
    uid: b74ce7a4-8e8b-4bca-9584-b2682da35ddc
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
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-2lrfx7
    resourceVersion: "14385"
    uid: efd57275-7ac2-4f4a-9bc8-5881cb267a73
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:12:26Z"
    name: registry-unreachable.18f470f16919b1cf
    namespace: patched-registry-unreachable-2lrfx7
    uid: 6f4c9606-8039-48cc-b2fb-6824b5682e0a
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
  firstTimestamp: "2026-12-25T08:12:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-2lrfx7
    resourceVersion: "14385"
    uid: efd57275-7ac2-4f4a-9bc8-5881cb267a73
  kind: Event
  lastTimestamp: "2026-12-25T08:12:40Z"
  message: Back-off pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:12:27Z"
    name: registry-unreachable.18f470f1c731edca
    namespace: patched-registry-unreachable-2lrfx7
    uid: ed579dc9-3515-4784-8325-4a3d3145dcb5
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
  firstTimestamp: "2026-12-25T08:12:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-2lrfx7
    resourceVersion: "14385"
    uid: efd57275-7ac2-4f4a-9bc8-5881cb267a73
  kind: Event
  lastTimestamp: "2026-12-25T08:12:40Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:12:27Z"
    name: registry-unreachable.18f470f1c7429a1c
    namespace: patched-registry-unreachable-2lrfx7
    uid: 4ff6e246-b143-4ef6-9407-40effc8a55e5
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
