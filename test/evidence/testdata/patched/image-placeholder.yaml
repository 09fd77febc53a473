apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    generation: 1
    name: image-placeholder
    namespace: patched-image-placeholder-pvklh7
    uid: 08222239-352a-4430-85cd-ebc872c24df0
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:{{ .Tag }}
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-584bj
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
    - name: kube-api-access-584bj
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
      lastTransitionTime: "2026-12-25T08:35:23Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
      message: container "main" has image "busybox:{{ .Tag }}", which is not a valid
        image name
      observedGeneration: 1
      reason: InvalidImageName
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: busybox:{{ .Tag }}
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t
            parse image name "busybox:{{ .Tag }}": invalid reference format'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-584bj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.212
    podIPs:
    - ip: 10.244.2.212
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:15Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-pvklh7
    resourceVersion: "37532"
    uid: 08222239-352a-4430-85cd-ebc872c24df0
  kind: Event
  lastTimestamp: "2026-12-25T08:35:15Z"
  message: Successfully assigned patched-image-placeholder-pvklh7/image-placeholder
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: image-placeholder.18f472333850b42a
    namespace: patched-image-placeholder-pvklh7
    uid: 38bf5976-c8c2-43ba-b490-59350e48a621
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-pvklh7
    resourceVersion: "37533"
    uid: 08222239-352a-4430-85cd-ebc872c24df0
  kind: Event
  lastTimestamp: "2026-12-25T08:35:15Z"
  message: 'InvalidImageName: container "main" has image "busybox:{{ .Tag }}", which
    is not a valid image name'
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: image-placeholder.18f472333a357bea
    namespace: patched-image-placeholder-pvklh7
    uid: ec9d22dd-e772-470a-b4e4-b099f05dfbfa
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-pvklh7
    resourceVersion: "37533"
    uid: 08222239-352a-4430-85cd-ebc872c24df0
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t parse
    image name "busybox:{{ .Tag }}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    name: image-placeholder.18f47235124c2542
    namespace: patched-image-placeholder-pvklh7
    uid: d56bcdd5-ee48-4f10-8395-4e9fe7c38ac7
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-pvklh7
    resourceVersion: "37533"
    uid: 08222239-352a-4430-85cd-ebc872c24df0
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    name: image-placeholder.18f47235124cc272
    namespace: patched-image-placeholder-pvklh7
    uid: 1208124a-3f16-402f-a525-b3a8e801a666
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
