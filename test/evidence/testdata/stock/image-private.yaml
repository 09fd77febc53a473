apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    generation: 1
    name: image-private
    namespace: stock-image-private-fp4df5
    uid: 85001422-799f-499b-9fbf-fdd90e6213ba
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
        name: kube-api-access-9bm4j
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
    - name: kube-api-access-9bm4j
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
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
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
          message: 'Back-off pulling image "registry.test/private/busybox:1.36": ErrImagePull:
            failed to pull and unpack image "registry.test/private/busybox:1.36":
            failed to resolve reference "registry.test/private/busybox:1.36": pull
            access denied, repository does not exist or may require authorization:
            authorization failed: no basic auth credentials'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9bm4j
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.73
    podIPs:
    - ip: 10.244.0.73
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-private
    namespace: stock-image-private-fp4df5
    resourceVersion: "4042"
    uid: 85001422-799f-499b-9fbf-fdd90e6213ba
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: Successfully assigned stock-image-private-fp4df5/image-private to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: image-private.18f4756219684852
    namespace: stock-image-private-fp4df5
    uid: 0c33d512-203e-47ac-8a33-a459f02adac2
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-fp4df5
    resourceVersion: "4046"
    uid: 85001422-799f-499b-9fbf-fdd90e6213ba
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: Pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: image-private.18f475626074bc06
    namespace: stock-image-private-fp4df5
    uid: afe8deed-38f4-42f2-b0fc-cecf5bca844c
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
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-fp4df5
    resourceVersion: "4046"
    uid: 85001422-799f-499b-9fbf-fdd90e6213ba
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Failed to pull image "registry.test/private/busybox:1.36": failed to pull
    and unpack image "registry.test/private/busybox:1.36": failed to resolve reference
    "registry.test/private/busybox:1.36": pull access denied, repository does not
    exist or may require authorization: authorization failed: no basic auth credentials'
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: image-private.18f4756263b5fb90
    namespace: stock-image-private-fp4df5
    uid: f1b93754-c3eb-45dc-a158-f18a16168736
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
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-fp4df5
    resourceVersion: "4046"
    uid: 85001422-799f-499b-9fbf-fdd90e6213ba
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: image-private.18f4756263b86b13
    namespace: stock-image-private-fp4df5
    uid: 4026d4af-f94f-41a1-8c81-29b260acc7f8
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
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-fp4df5
    resourceVersion: "4046"
    uid: 85001422-799f-499b-9fbf-fdd90e6213ba
  kind: Event
  lastTimestamp: "2026-12-25T09:34:03Z"
  message: Back-off pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: image-private.18f475626933871b
    namespace: stock-image-private-fp4df5
    uid: 43794fc9-f163-4bb5-a604-0a9b0c777ed4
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
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-fp4df5
    resourceVersion: "4046"
    uid: 85001422-799f-499b-9fbf-fdd90e6213ba
  kind: Event
  lastTimestamp: "2026-12-25T09:34:03Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: image-private.18f475626934f460
    namespace: stock-image-private-fp4df5
    uid: 120dcfca-be35-4846-8cb7-adb6e39cf91b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
