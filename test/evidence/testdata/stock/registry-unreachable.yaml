apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    generation: 1
    name: registry-unreachable
    namespace: stock-registry-unreachable-jv7x6k
    uid: 5831bec5-e17b-4997-bd01-c98898359a70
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
        name: kube-api-access-htf67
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
    - name: kube-api-access-htf67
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
      lastTransitionTime: "2026-12-26T10:30:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:42Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:42Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:42Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:42Z"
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
        name: kube-api-access-htf67
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.54
    podIPs:
    - ip: 10.244.0.54
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-jv7x6k
    resourceVersion: "1345"
    uid: 5831bec5-e17b-4997-bd01-c98898359a70
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: Successfully assigned stock-registry-unreachable-jv7x6k/registry-unreachable
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: registry-unreachable.18f4c7148b24fa8f
    namespace: stock-registry-unreachable-jv7x6k
    uid: e288db68-7cf0-4025-93a6-bc7964adf33b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-jv7x6k
    resourceVersion: "1347"
    uid: 5831bec5-e17b-4997-bd01-c98898359a70
  kind: Event
  lastTimestamp: "2026-12-26T10:30:57Z"
  message: Pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: registry-unreachable.18f4c714e51bac6c
    namespace: stock-registry-unreachable-jv7x6k
    uid: 34f02110-8c02-42ef-ab30-3ffaeeda15ce
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-jv7x6k
    resourceVersion: "1347"
    uid: 5831bec5-e17b-4997-bd01-c98898359a70
  kind: Event
  lastTimestamp: "2026-12-26T10:30:57Z"
  message: 'Failed to pull image "registry.test/down/busybox:1.36": failed to pull
    and unpack image "registry.test/down/busybox:1.36": failed to resolve reference
    "registry.test/down/busybox:1.36": unexpected status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
    503 Service Unavailable'
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: registry-unreachable.18f4c714e58aae47
    namespace: stock-registry-unreachable-jv7x6k
    uid: bbd0fb6d-23e8-4426-af23-e2788862d375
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
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-jv7x6k
    resourceVersion: "1347"
    uid: 5831bec5-e17b-4997-bd01-c98898359a70
  kind: Event
  lastTimestamp: "2026-12-26T10:30:57Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: registry-unreachable.18f4c714e58f5076
    namespace: stock-registry-unreachable-jv7x6k
    uid: 392fcdc8-e217-4d06-ae5b-39b1c713abdb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-jv7x6k
    resourceVersion: "1347"
    uid: 5831bec5-e17b-4997-bd01-c98898359a70
  kind: Event
  lastTimestamp: "2026-12-26T10:30:44Z"
  message: Back-off pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:30:44Z"
    name: registry-unreachable.18f4c71501927031
    namespace: stock-registry-unreachable-jv7x6k
    uid: 4dcc8aaf-9d88-4819-84d1-210ed354dd1d
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-jv7x6k
    resourceVersion: "1347"
    uid: 5831bec5-e17b-4997-bd01-c98898359a70
  kind: Event
  lastTimestamp: "2026-12-26T10:30:44Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-26T10:30:44Z"
    name: registry-unreachable.18f4c7150194137d
    namespace: stock-registry-unreachable-jv7x6k
    uid: 2c4f4857-efa1-48d8-87ac-14efd08abe33
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
