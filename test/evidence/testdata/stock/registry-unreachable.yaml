apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    name: registry-unreachable
    namespace: stock-registry-unreachable-l8hhs4
    uid: ec7533f7-aa17-4f34-bfbb-7e6f43f413d7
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
        name: kube-api-access-92xkn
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
    - name: kube-api-access-92xkn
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
      lastTransitionTime: "2026-12-25T08:34:18Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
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
        name: kube-api-access-92xkn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.187
    podIPs:
    - ip: 10.244.0.187
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:15Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-l8hhs4
    resourceVersion: "36179"
    uid: ec7533f7-aa17-4f34-bfbb-7e6f43f413d7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: Successfully assigned stock-registry-unreachable-l8hhs4/registry-unreachable
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: registry-unreachable.18f4722551afcd9f
    namespace: stock-registry-unreachable-l8hhs4
    uid: 2de8a041-56f5-4ef3-bda7-6b1e2f1a1c46
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-l8hhs4
    resourceVersion: "36180"
    uid: ec7533f7-aa17-4f34-bfbb-7e6f43f413d7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: Pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: registry-unreachable.18f47225e26a83fd
    namespace: stock-registry-unreachable-l8hhs4
    uid: c583721c-33eb-4da0-aed6-48546fc13db2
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-l8hhs4
    resourceVersion: "36180"
    uid: ec7533f7-aa17-4f34-bfbb-7e6f43f413d7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: 'Failed to pull image "registry.test/down/busybox:1.36": failed to pull
    and unpack image "registry.test/down/busybox:1.36": failed to resolve reference
    "registry.test/down/busybox:1.36": unexpected status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
    503 Service Unavailable'
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: registry-unreachable.18f47225e592e8e4
    namespace: stock-registry-unreachable-l8hhs4
    uid: f03b4727-2629-4a89-847e-fe4184b92709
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-l8hhs4
    resourceVersion: "36180"
    uid: ec7533f7-aa17-4f34-bfbb-7e6f43f413d7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: registry-unreachable.18f47225e5962e32
    namespace: stock-registry-unreachable-l8hhs4
    uid: d26d39ca-317f-409b-8ee1-d6e900e8e5b5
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-l8hhs4
    resourceVersion: "36180"
    uid: ec7533f7-aa17-4f34-bfbb-7e6f43f413d7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:42Z"
  message: Back-off pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: registry-unreachable.18f47225fe6b1c03
    namespace: stock-registry-unreachable-l8hhs4
    uid: 7979607c-9b92-4808-a0e4-37e0d7f4beb2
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-l8hhs4
    resourceVersion: "36180"
    uid: ec7533f7-aa17-4f34-bfbb-7e6f43f413d7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:42Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: registry-unreachable.18f47225fe6c22e8
    namespace: stock-registry-unreachable-l8hhs4
    uid: cc934938-b635-4374-b9b9-e3c80293eb14
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
