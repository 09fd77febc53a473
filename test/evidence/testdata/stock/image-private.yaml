apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    generation: 1
    name: image-private
    namespace: stock-image-private-rrj6rm
    uid: a800cac7-0ddf-451e-b6c2-097d35816a84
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
        name: kube-api-access-brrpl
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
    - name: kube-api-access-brrpl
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
      lastTransitionTime: "2026-12-25T08:10:46Z"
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
      lastTransitionTime: "2026-12-25T08:10:35Z"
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
        name: kube-api-access-brrpl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.133
    podIPs:
    - ip: 10.244.0.133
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
    name: image-private
    namespace: stock-image-private-rrj6rm
    resourceVersion: "12433"
    uid: a800cac7-0ddf-451e-b6c2-097d35816a84
  kind: Event
  lastTimestamp: "2026-12-25T08:10:36Z"
  message: Successfully assigned stock-image-private-rrj6rm/image-private to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    name: image-private.18f470dac7f599a6
    namespace: stock-image-private-rrj6rm
    uid: 383d0311-f629-4f12-a3b0-81490bc1674d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-rrj6rm
    resourceVersion: "12449"
    uid: a800cac7-0ddf-451e-b6c2-097d35816a84
  kind: Event
  lastTimestamp: "2026-12-25T08:11:25Z"
  message: Pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: image-private.18f470dd1c5eb8c9
    namespace: stock-image-private-rrj6rm
    uid: e29c6b02-4a3c-475a-b152-094dc4a5cf83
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
  firstTimestamp: "2026-12-25T08:10:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-rrj6rm
    resourceVersion: "12449"
    uid: a800cac7-0ddf-451e-b6c2-097d35816a84
  kind: Event
  lastTimestamp: "2026-12-25T08:11:25Z"
  message: 'Failed to pull image "registry.test/private/busybox:1.36": failed to pull
    and unpack image "registry.test/private/busybox:1.36": failed to resolve reference
    "registry.test/private/busybox:1.36": pull access denied, repository does not
    exist or may require authorization: authorization failed: no basic auth credentials'
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: image-private.18f470dd2547183a
    namespace: stock-image-private-rrj6rm
    uid: 536da134-f607-4cfa-90d0-6e693e6a1184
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
  firstTimestamp: "2026-12-25T08:10:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-rrj6rm
    resourceVersion: "12449"
    uid: a800cac7-0ddf-451e-b6c2-097d35816a84
  kind: Event
  lastTimestamp: "2026-12-25T08:11:25Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: image-private.18f470dd254e3b54
    namespace: stock-image-private-rrj6rm
    uid: 76b6ed70-77ff-42d7-9e81-10cdfb76657a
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
  firstTimestamp: "2026-12-25T08:10:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-rrj6rm
    resourceVersion: "12449"
    uid: a800cac7-0ddf-451e-b6c2-097d35816a84
  kind: Event
  lastTimestamp: "2026-12-25T08:11:36Z"
  message: Back-off pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: image-private.18f470dd714246fa
    namespace: stock-image-private-rrj6rm
    uid: 9c6e2f27-e73e-482a-be8a-3908528088fe
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-rrj6rm
    resourceVersion: "12449"
    uid: a800cac7-0ddf-451e-b6c2-097d35816a84
  kind: Event
  lastTimestamp: "2026-12-25T08:11:36Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: image-private.18f470dd7143a088
    namespace: stock-image-private-rrj6rm
    uid: 2056560a-1d88-449c-9a52-42c8879bf2ef
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
