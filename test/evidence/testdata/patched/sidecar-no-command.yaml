apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    generation: 1
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9l6xq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: podstartup.test/no-command:1
      imagePullPolicy: IfNotPresent
      name: proxy
      resources: {}
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9l6xq
        readOnly: true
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
    - name: kube-api-access-9l6xq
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
      lastTransitionTime: "2026-12-25T08:12:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:22Z"
      message: container "proxy" has no command, and image "podstartup.test/no-command:1"
        has none either
      observedGeneration: 1
      reason: NoCommandSpecified
      status: "True"
      type: FailedToStartup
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9l6xq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - image: podstartup.test/no-command:1
      imageID: ""
      lastState: {}
      name: proxy
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to generate container "5ee85efefa3c69610760aa172ea12d797b6c8be644bb3049b6b4e80bad6691ae"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9l6xq
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.233
    podIPs:
    - ip: 10.244.2.233
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:11Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    resourceVersion: "14512"
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
  kind: Event
  lastTimestamp: "2026-12-25T08:12:10Z"
  message: Successfully assigned patched-sidecar-no-command-6tl9vq/sidecar-no-command
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    name: sidecar-no-command.18f470f0ca600ab0
    namespace: patched-sidecar-no-command-6tl9vq
    uid: 190e896d-2fef-40b9-ba51-fc910c9d7af2
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    resourceVersion: "14518"
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
  kind: Event
  lastTimestamp: "2026-12-25T08:12:22Z"
  message: 'NoCommandSpecified: container "proxy" has no command, and image "podstartup.test/no-command:1"
    has none either'
  metadata:
    creationTimestamp: "2026-12-25T08:12:22Z"
    name: sidecar-no-command.18f470f3720d1807
    namespace: patched-sidecar-no-command-6tl9vq
    uid: 186e1d43-8a17-4f92-952e-26e5351f9ad1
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
  firstTimestamp: "2026-12-25T08:12:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    resourceVersion: "14518"
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
  kind: Event
  lastTimestamp: "2026-12-25T08:12:58Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sidecar-no-command.18f470f34408cfab
    namespace: patched-sidecar-no-command-6tl9vq
    uid: df41f715-9137-49e6-a112-5b514317ba59
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    resourceVersion: "14518"
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
  kind: Event
  lastTimestamp: "2026-12-25T08:12:22Z"
  message: 'Error: failed to generate container "acbffb1f4f7dc60956e1f2d321f7fb45eef4ff9943bf9353a859f340131db49f"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sidecar-no-command.18f470f3720d5b15
    namespace: patched-sidecar-no-command-6tl9vq
    uid: f6662092-d7c4-4e54-bf7e-0aa7de75a03b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    resourceVersion: "14518"
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
  kind: Event
  lastTimestamp: "2026-12-25T08:12:23Z"
  message: 'Error: failed to generate container "664da601d90e7bfd14ef6b6fee3f83c8e7f1099027d6c8b66a044fe15cda8d95"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sidecar-no-command.18f470f3afd7bac3
    namespace: patched-sidecar-no-command-6tl9vq
    uid: 5396af8f-b8bf-48cb-9363-fb121d74ce98
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    resourceVersion: "14518"
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
  kind: Event
  lastTimestamp: "2026-12-25T08:12:35Z"
  message: 'Error: failed to generate container "3cf48f3cfb938b73b99c21369c51fe36d0746f5d67f0f4a3304e7d943a7a57d3"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:35Z"
    name: sidecar-no-command.18f470f69691fdfb
    namespace: patched-sidecar-no-command-6tl9vq
    uid: e374c5a5-f7ce-422c-a1d3-1e34251f1bd3
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    resourceVersion: "14518"
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
  kind: Event
  lastTimestamp: "2026-12-25T08:12:47Z"
  message: 'Error: failed to generate container "5ee85efefa3c69610760aa172ea12d797b6c8be644bb3049b6b4e80bad6691ae"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:47Z"
    name: sidecar-no-command.18f470f960f18c15
    namespace: patched-sidecar-no-command-6tl9vq
    uid: 422c8f2d-4a7f-42b3-ae9f-377439c81838
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: patched-sidecar-no-command-6tl9vq
    resourceVersion: "14518"
    uid: 7021adc4-f3f0-4f60-a92c-705681a6c123
  kind: Event
  lastTimestamp: "2026-12-25T08:12:58Z"
  message: 'Error: failed to generate container "10a743171b5506e323c37e594266970eb138f6a33b29a2beb17029062df8cd0c"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:58Z"
    name: sidecar-no-command.18f470fbf0b02b62
    namespace: patched-sidecar-no-command-6tl9vq
    uid: 0e819cd9-24b8-4fc7-b9ad-9711147c8486
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
