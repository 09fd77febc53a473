apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:10Z"
    generation: 1
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-ts4qw8
    uid: 1a257d2a-cfab-4217-987e-aa32ad51d203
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
        name: kube-api-access-wf6cl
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
    - image:
        pullPolicy: IfNotPresent
        reference: registry.test/absent/model:1
      name: model
    - name: kube-api-access-wf6cl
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
      lastTransitionTime: "2026-12-25T08:34:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:10Z"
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
        name: kube-api-access-wf6cl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.173
    podIPs:
    - ip: 10.244.0.173
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-ts4qw8
    resourceVersion: "35873"
    uid: 1a257d2a-cfab-4217-987e-aa32ad51d203
  kind: Event
  lastTimestamp: "2026-12-25T08:34:10Z"
  message: Successfully assigned stock-image-volume-does-not-exist-ts4qw8/image-volume-does-not-exist
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:10Z"
    name: image-volume-does-not-exist.18f4722408d1efeb
    namespace: stock-image-volume-does-not-exist-ts4qw8
    uid: 2a7c98d1-4234-44ef-b783-c95fd9529080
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
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-ts4qw8
    resourceVersion: "35878"
    uid: 1a257d2a-cfab-4217-987e-aa32ad51d203
  kind: Event
  lastTimestamp: "2026-12-25T08:34:50Z"
  message: Pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-volume-does-not-exist.18f47224b91c1ff1
    namespace: stock-image-volume-does-not-exist-ts4qw8
    uid: d269c0d8-5b26-4276-8b72-9ae6c3ddba8e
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
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-ts4qw8
    resourceVersion: "35878"
    uid: 1a257d2a-cfab-4217-987e-aa32ad51d203
  kind: Event
  lastTimestamp: "2026-12-25T08:34:50Z"
  message: 'Failed to pull image "registry.test/absent/model:1": rpc error: code =
    NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
    failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-volume-does-not-exist.18f47224ba0b2e28
    namespace: stock-image-volume-does-not-exist-ts4qw8
    uid: fc2216e8-c9a2-43bb-9b63-f656239bdcdf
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
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-ts4qw8
    resourceVersion: "35878"
    uid: 1a257d2a-cfab-4217-987e-aa32ad51d203
  kind: Event
  lastTimestamp: "2026-12-25T08:34:50Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-volume-does-not-exist.18f47224baf28e74
    namespace: stock-image-volume-does-not-exist-ts4qw8
    uid: 4e46db57-6ef9-4ef9-bb57-556de1b5b2b6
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
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-ts4qw8
    resourceVersion: "35878"
    uid: 1a257d2a-cfab-4217-987e-aa32ad51d203
  kind: Event
  lastTimestamp: "2026-12-25T08:34:37Z"
  message: Back-off pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-volume-does-not-exist.18f47224f1b550b8
    namespace: stock-image-volume-does-not-exist-ts4qw8
    uid: da62e7d3-2c2a-4ab2-8d98-598b7a0a0f91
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
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-ts4qw8
    resourceVersion: "35878"
    uid: 1a257d2a-cfab-4217-987e-aa32ad51d203
  kind: Event
  lastTimestamp: "2026-12-25T08:34:37Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-volume-does-not-exist.18f47224f1b6e07f
    namespace: stock-image-volume-does-not-exist-ts4qw8
    uid: 3ed83442-a3eb-404f-840e-eca1d0d32ccb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
