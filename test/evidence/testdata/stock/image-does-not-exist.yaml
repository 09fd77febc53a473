apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    generation: 1
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-blcpc4
    uid: 4e60f705-28fe-4a05-9e1f-44161697eac3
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
        name: kube-api-access-nf86c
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
    - name: kube-api-access-nf86c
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
      lastTransitionTime: "2026-12-25T08:10:54Z"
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
      lastTransitionTime: "2026-12-25T08:10:36Z"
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
        name: kube-api-access-nf86c
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.138
    podIPs:
    - ip: 10.244.0.138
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
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-blcpc4
    resourceVersion: "12452"
    uid: 4e60f705-28fe-4a05-9e1f-44161697eac3
  kind: Event
  lastTimestamp: "2026-12-25T08:10:36Z"
  message: Successfully assigned stock-image-does-not-exist-blcpc4/image-does-not-exist
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    name: image-does-not-exist.18f470dad02d7cd1
    namespace: stock-image-does-not-exist-blcpc4
    uid: 8cdb1a16-7e9f-4f7e-8abf-fc5e4462ad52
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-blcpc4
    resourceVersion: "12466"
    uid: 4e60f705-28fe-4a05-9e1f-44161697eac3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: Pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: image-does-not-exist.18f470df1c7c04f8
    namespace: stock-image-does-not-exist-blcpc4
    uid: c44bb609-f489-417c-aff7-b03727a24177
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
  firstTimestamp: "2026-12-25T08:10:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-blcpc4
    resourceVersion: "12466"
    uid: 4e60f705-28fe-4a05-9e1f-44161697eac3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: 'Failed to pull image "registry.test/absent/busybox:1.36": rpc error: code
    = NotFound desc = failed to pull and unpack image "registry.test/absent/busybox:1.36":
    failed to resolve reference "registry.test/absent/busybox:1.36": registry.test/absent/busybox:1.36:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: image-does-not-exist.18f470df1fc81a83
    namespace: stock-image-does-not-exist-blcpc4
    uid: fa243db0-98bf-4236-b90b-867bb51359e6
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
  firstTimestamp: "2026-12-25T08:10:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-blcpc4
    resourceVersion: "12466"
    uid: 4e60f705-28fe-4a05-9e1f-44161697eac3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: image-does-not-exist.18f470df1fcb78e4
    namespace: stock-image-does-not-exist-blcpc4
    uid: 0f452418-3214-4d18-a726-2f520ca223f0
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-blcpc4
    resourceVersion: "12466"
    uid: 4e60f705-28fe-4a05-9e1f-44161697eac3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:20Z"
  message: Back-off pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: image-does-not-exist.18f470df4e0ac91e
    namespace: stock-image-does-not-exist-blcpc4
    uid: 5d6bb2fa-ff05-416f-821e-ee8f60e2e584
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-blcpc4
    resourceVersion: "12466"
    uid: 4e60f705-28fe-4a05-9e1f-44161697eac3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:20Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: image-does-not-exist.18f470df4e12152d
    namespace: stock-image-does-not-exist-blcpc4
    uid: 86d7ed51-8569-4369-bb0c-fec4b2848d1d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
