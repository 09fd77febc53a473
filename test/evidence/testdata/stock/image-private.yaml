apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:05Z"
    generation: 1
    name: image-private
    namespace: stock-image-private-bcwkz4
    uid: d7fbd0a8-c845-4de5-9c30-fbfe67fe51f8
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
        name: kube-api-access-5jz6m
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
    - name: kube-api-access-5jz6m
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
      lastTransitionTime: "2026-12-25T08:34:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:06Z"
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
        name: kube-api-access-5jz6m
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.172
    podIPs:
    - ip: 10.244.0.172
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:07Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-private
    namespace: stock-image-private-bcwkz4
    resourceVersion: "35816"
    uid: d7fbd0a8-c845-4de5-9c30-fbfe67fe51f8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:06Z"
  message: Successfully assigned stock-image-private-bcwkz4/image-private to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:08Z"
    name: image-private.18f4722338b7a277
    namespace: stock-image-private-bcwkz4
    uid: 450d5a17-db0f-40f5-a157-c619fd58830c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-bcwkz4
    resourceVersion: "35821"
    uid: d7fbd0a8-c845-4de5-9c30-fbfe67fe51f8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: Pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-private.18f47224e0948666
    namespace: stock-image-private-bcwkz4
    uid: b0f4d7e0-d919-49f8-8167-8231274fad83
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
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-bcwkz4
    resourceVersion: "35821"
    uid: d7fbd0a8-c845-4de5-9c30-fbfe67fe51f8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: 'Failed to pull image "registry.test/private/busybox:1.36": failed to pull
    and unpack image "registry.test/private/busybox:1.36": failed to resolve reference
    "registry.test/private/busybox:1.36": pull access denied, repository does not
    exist or may require authorization: authorization failed: no basic auth credentials'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-private.18f47224e1becccc
    namespace: stock-image-private-bcwkz4
    uid: feb95f7e-f261-4862-a296-97c12697d3c6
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
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-bcwkz4
    resourceVersion: "35821"
    uid: d7fbd0a8-c845-4de5-9c30-fbfe67fe51f8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-private.18f47224e1c16b86
    namespace: stock-image-private-bcwkz4
    uid: e918a808-a99a-420e-87c0-8114299d82fa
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
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-bcwkz4
    resourceVersion: "35821"
    uid: d7fbd0a8-c845-4de5-9c30-fbfe67fe51f8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:39Z"
  message: Back-off pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-private.18f47224f1946c9d
    namespace: stock-image-private-bcwkz4
    uid: 7cd31b0c-f3f6-4903-a368-9aafe09307b7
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
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: stock-image-private-bcwkz4
    resourceVersion: "35821"
    uid: d7fbd0a8-c845-4de5-9c30-fbfe67fe51f8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:39Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-private.18f47224f1955e80
    namespace: stock-image-private-bcwkz4
    uid: 85d7fd81-015a-4238-ad61-4247a3d6342d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
