apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    generation: 1
    name: several-causes
    namespace: stock-several-causes-cld8vh
    uid: 66169099-b191-4a2a-beb0-24b9ba1e519f
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: queue
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hq5xd
        readOnly: true
    - command:
      - sleep
      - "3600"
      envFrom:
      - configMapRef:
          name: sizes
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: cache
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hq5xd
        readOnly: true
    - command:
      - sleep
      - "3600"
      image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: metrics
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hq5xd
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
    - name: kube-api-access-hq5xd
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
      lastTransitionTime: "2026-12-25T08:34:23Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: cache
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: configmap "sizes" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hq5xd
        readOnly: true
        recursiveReadOnly: Disabled
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: secret "queue" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hq5xd
        readOnly: true
        recursiveReadOnly: Disabled
    - image: BUSYBOX
      imageID: ""
      lastState: {}
      name: metrics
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
        name: kube-api-access-hq5xd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.203
    podIPs:
    - ip: 10.244.0.203
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:22Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-cld8vh
    resourceVersion: "36488"
    uid: 66169099-b191-4a2a-beb0-24b9ba1e519f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:22Z"
  message: Successfully assigned stock-several-causes-cld8vh/several-causes to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: several-causes.18f47226d1114707
    namespace: stock-several-causes-cld8vh
    uid: bb103421-b5f1-40b8-8d29-583f4de9df9f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-cld8vh
    resourceVersion: "36494"
    uid: 66169099-b191-4a2a-beb0-24b9ba1e519f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: several-causes.18f4722730e2044d
    namespace: stock-several-causes-cld8vh
    uid: b286287f-c4f9-4c69-b2f6-6222649b0f1d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-cld8vh
    resourceVersion: "36494"
    uid: 66169099-b191-4a2a-beb0-24b9ba1e519f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Error: secret "queue" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: several-causes.18f472273107938d
    namespace: stock-several-causes-cld8vh
    uid: d76b22de-c159-426a-ab51-2f7ec6f37fe0
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-cld8vh
    resourceVersion: "36494"
    uid: 66169099-b191-4a2a-beb0-24b9ba1e519f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: several-causes.18f472273234e6a0
    namespace: stock-several-causes-cld8vh
    uid: 7d411984-e3f5-4314-aa4c-05f7ded1df6b
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-cld8vh
    resourceVersion: "36494"
    uid: 66169099-b191-4a2a-beb0-24b9ba1e519f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Error: configmap "sizes" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: several-causes.18f4722732b7a728
    namespace: stock-several-causes-cld8vh
    uid: 7968ce27-3a2e-4ce2-a8a3-e1e99dae0bf5
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-cld8vh
    resourceVersion: "36494"
    uid: 66169099-b191-4a2a-beb0-24b9ba1e519f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: several-causes.18f4722732ba9895
    namespace: stock-several-causes-cld8vh
    uid: e74362c7-e65a-41b0-916d-b6229d42c587
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-cld8vh
    resourceVersion: "36494"
    uid: 66169099-b191-4a2a-beb0-24b9ba1e519f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: several-causes.18f4722732bac087
    namespace: stock-several-causes-cld8vh
    uid: f58b9465-96af-4b5a-b5fc-6d46850ffd94
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
