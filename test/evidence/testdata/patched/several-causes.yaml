apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    generation: 1
    name: several-causes
    namespace: patched-several-causes-26lwxs
    uid: 23678505-7f43-40d8-8cd8-8ea2fc4fda4a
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
        name: kube-api-access-hcbz8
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
        name: kube-api-access-hcbz8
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
        name: kube-api-access-hcbz8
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
    - name: kube-api-access-hcbz8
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
      lastTransitionTime: "2026-12-26T10:31:19Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:19Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:19Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:19Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:19Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:19Z"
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
        name: kube-api-access-hcbz8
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
        name: kube-api-access-hcbz8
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
        name: kube-api-access-hcbz8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:19Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-26lwxs
    resourceVersion: "2232"
    uid: 23678505-7f43-40d8-8cd8-8ea2fc4fda4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:19Z"
  message: Successfully assigned patched-several-causes-26lwxs/several-causes to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    name: several-causes.18f4c71d31e5ab0d
    namespace: patched-several-causes-26lwxs
    uid: 0e8e613f-c8c3-47c4-a686-0da3a7739e04
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-26lwxs
    resourceVersion: "2238"
    uid: 23678505-7f43-40d8-8cd8-8ea2fc4fda4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:19Z"
  message: 'InvalidImageName: container "metrics" has image "BUSYBOX", which is not
    a valid image name; container "main" needs Secret "queue", which does not exist
    (SecretNotFound); container "cache" needs ConfigMap "sizes", which does not exist
    (ConfigMapNotFound)'
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    name: several-causes.18f4c71d3b728bfc
    namespace: patched-several-causes-26lwxs
    uid: b4f101c9-a5d3-497c-9ccc-ac1dab87012c
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-26lwxs
    resourceVersion: "2238"
    uid: 23678505-7f43-40d8-8cd8-8ea2fc4fda4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:46Z"
  message: 'Error: secret "queue" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: several-causes.18f4c71d3b741165
    namespace: patched-several-causes-26lwxs
    uid: 3bd716a1-7f6f-4bf0-b38b-143b9b0d064e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-26lwxs
    resourceVersion: "2238"
    uid: 23678505-7f43-40d8-8cd8-8ea2fc4fda4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:46Z"
  message: 'Error: configmap "sizes" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: several-causes.18f4c71d3b745198
    namespace: patched-several-causes-26lwxs
    uid: b076af55-a08a-4b04-8377-5ec30c06a15e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-26lwxs
    resourceVersion: "2238"
    uid: 23678505-7f43-40d8-8cd8-8ea2fc4fda4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:46Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: several-causes.18f4c71d3b746898
    namespace: patched-several-causes-26lwxs
    uid: 0b835bfa-c7a5-43f0-85a5-dc054903de40
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-26lwxs
    resourceVersion: "2238"
    uid: 23678505-7f43-40d8-8cd8-8ea2fc4fda4a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:46Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: several-causes.18f4c71d3b746f5d
    namespace: patched-several-causes-26lwxs
    uid: 1edc401d-0338-492a-a42f-2a56c12e037b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
