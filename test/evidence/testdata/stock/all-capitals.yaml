apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:33Z"
    generation: 1
    name: all-capitals
    namespace: stock-all-capitals-wvcm7r
    uid: f744e145-6d79-4da7-80e8-577426b224fe
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8cj87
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
    - name: kube-api-access-8cj87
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
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:33Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:33Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: BUSYBOX
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8cj87
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.62
    podIPs:
    - ip: 10.244.0.62
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:33Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: all-capitals
    namespace: stock-all-capitals-wvcm7r
    resourceVersion: "3915"
    uid: f744e145-6d79-4da7-80e8-577426b224fe
  kind: Event
  lastTimestamp: "2026-12-25T09:33:33Z"
  message: Successfully assigned stock-all-capitals-wvcm7r/all-capitals to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:33Z"
    name: all-capitals.18f47561b7a67b77
    namespace: stock-all-capitals-wvcm7r
    uid: 8338a05b-4e95-4e4e-8236-63b1621e3041
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: all-capitals
    namespace: stock-all-capitals-wvcm7r
    resourceVersion: "3919"
    uid: f744e145-6d79-4da7-80e8-577426b224fe
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: all-capitals.18f47561ead71eb8
    namespace: stock-all-capitals-wvcm7r
    uid: 32f6b08b-3ac9-449a-b024-005befb82de9
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: all-capitals
    namespace: stock-all-capitals-wvcm7r
    resourceVersion: "3919"
    uid: f744e145-6d79-4da7-80e8-577426b224fe
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: all-capitals.18f47561ead78b51
    namespace: stock-all-capitals-wvcm7r
    uid: c9bc6d1f-eefa-4ed5-8203-ed2ac31af6e6
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
