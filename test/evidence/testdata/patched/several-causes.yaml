apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    generation: 1
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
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
        name: kube-api-access-kzbzt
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
        name: kube-api-access-kzbzt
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
        name: kube-api-access-kzbzt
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
    - name: kube-api-access-kzbzt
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
      lastTransitionTime: "2026-12-25T08:12:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      message: container "metrics" has image "BUSYBOX", which is not a valid image
        name; container "main" needs Secret "queue", which does not exist (SecretNotFound);
        container "cache" needs ConfigMap "sizes", which does not exist (ConfigMapNotFound)
      observedGeneration: 1
      reason: InvalidImageName
      status: "True"
      type: FailedToStartup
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
        name: kube-api-access-kzbzt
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
        name: kube-api-access-kzbzt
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
        name: kube-api-access-kzbzt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.244
    podIPs:
    - ip: 10.244.2.244
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:12Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    resourceVersion: "14538"
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
  kind: Event
  lastTimestamp: "2026-12-25T08:12:12Z"
  message: Successfully assigned patched-several-causes-vkr5ps/several-causes to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    name: several-causes.18f470f13453142d
    namespace: patched-several-causes-vkr5ps
    uid: 31236936-9007-4e17-98b6-99e95c7749cb
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    resourceVersion: "14547"
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
  kind: Event
  lastTimestamp: "2026-12-25T08:12:12Z"
  message: 'InvalidImageName: container "metrics" has image "BUSYBOX", which is not
    a valid image name'
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    name: several-causes.18f470f13af4549a
    namespace: patched-several-causes-vkr5ps
    uid: 8c383cb6-0c3a-4370-9d3b-2804d6c624c0
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    resourceVersion: "14547"
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: several-causes.18f470f49825fd7c
    namespace: patched-several-causes-vkr5ps
    uid: 5c257027-6c1c-4686-ad1a-7b207851148d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    resourceVersion: "14547"
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: 'Error: secret "queue" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: several-causes.18f470f49858b0d0
    namespace: patched-several-causes-vkr5ps
    uid: e813bae7-bfe5-4f3d-9b19-3fdfd6f4d86b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    resourceVersion: "14547"
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: several-causes.18f470f49877a6d2
    namespace: patched-several-causes-vkr5ps
    uid: 744a190b-8934-446e-a679-5204bb18f9ba
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    resourceVersion: "14547"
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: 'Error: configmap "sizes" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: several-causes.18f470f4989caa90
    namespace: patched-several-causes-vkr5ps
    uid: 33b8d286-db5c-4130-a3e2-dfba42e79104
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    resourceVersion: "14547"
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: several-causes.18f470f498a0fdeb
    namespace: patched-several-causes-vkr5ps
    uid: 7aa78291-3a41-4668-a731-e6c3abacf229
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-vkr5ps
    resourceVersion: "14547"
    uid: d3c73a82-c386-421c-97b9-0ea225af48d6
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: several-causes.18f470f498a1351e
    namespace: patched-several-causes-vkr5ps
    uid: 8ff3ee35-b0de-4f79-baf0-67baefd8e5fc
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
