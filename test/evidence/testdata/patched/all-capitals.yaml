apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:08Z"
    generation: 1
    name: all-capitals
    namespace: patched-all-capitals-pch8nc
    uid: 4a90ef27-3967-4ce6-958a-fd9a8744a054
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
        name: kube-api-access-jwc95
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
    - name: kube-api-access-jwc95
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
      lastTransitionTime: "2026-12-25T08:35:11Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: container "main" has image "BUSYBOX", which is not a valid image name
      observedGeneration: 1
      reason: InvalidImageName
      status: "True"
      type: FailedToStartup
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
        name: kube-api-access-jwc95
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.200
    podIPs:
    - ip: 10.244.2.200
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: all-capitals
    namespace: patched-all-capitals-pch8nc
    resourceVersion: "37390"
    uid: 4a90ef27-3967-4ce6-958a-fd9a8744a054
  kind: Event
  lastTimestamp: "2026-12-25T08:35:09Z"
  message: 'InvalidImageName: container "main" has image "BUSYBOX", which is not a
    valid image name'
  metadata:
    creationTimestamp: "2026-12-25T08:35:09Z"
    name: all-capitals.18f47231d1b24aaf
    namespace: patched-all-capitals-pch8nc
    uid: d5946153-392a-4a7e-b97c-aa4f6b364bc2
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: all-capitals
    namespace: patched-all-capitals-pch8nc
    resourceVersion: "37385"
    uid: 4a90ef27-3967-4ce6-958a-fd9a8744a054
  kind: Event
  lastTimestamp: "2026-12-25T08:35:09Z"
  message: Successfully assigned patched-all-capitals-pch8nc/all-capitals to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    name: all-capitals.18f47231ce5e0b11
    namespace: patched-all-capitals-pch8nc
    uid: f406d225-9f88-4871-9862-1b3fdf6c9bbc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: all-capitals
    namespace: patched-all-capitals-pch8nc
    resourceVersion: "37390"
    uid: 4a90ef27-3967-4ce6-958a-fd9a8744a054
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    name: all-capitals.18f4723263536c00
    namespace: patched-all-capitals-pch8nc
    uid: 87862e7f-5505-4be6-834a-6baabc6d5be5
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: all-capitals
    namespace: patched-all-capitals-pch8nc
    resourceVersion: "37390"
    uid: 4a90ef27-3967-4ce6-958a-fd9a8744a054
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    name: all-capitals.18f4723263566f1d
    namespace: patched-all-capitals-pch8nc
    uid: 855f109f-5a21-4387-8675-063906b06572
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
