apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    generation: 1
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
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
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6mdps
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      image: registry.test/late/model:1.36
      imagePullPolicy: IfNotPresent
      name: fetch
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6mdps
        readOnly: true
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
    - image:
        pullPolicy: Never
        reference: registry.test/late/model:1.36
      name: model
    - name: kube-api-access-6mdps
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
      lastTransitionTime: "2026-12-26T10:30:40Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:45Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:45Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:39Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3dd4c40275c3b8fa22db4b9d530ec35f6af8cc1f3dc5169594407b863db2666a
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:30:45Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6mdps
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    initContainerStatuses:
    - containerID: containerd://de2cd8a57e13dfc42b8a0296948cbdff67cda9ba1c2814f9ee8b72d57bdea2a4
      image: registry.test/late/model:1.36
      imageID: registry.test/late/model@sha256:2b3038a56a498937cd059ab225026c0c838a584d9df8b71d7e043e5a45131180
      lastState: {}
      name: fetch
      ready: true
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://de2cd8a57e13dfc42b8a0296948cbdff67cda9ba1c2814f9ee8b72d57bdea2a4
          exitCode: 0
          finishedAt: "2026-12-26T10:30:44Z"
          reason: Completed
          startedAt: "2026-12-26T10:30:44Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6mdps
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.46
    podIPs:
    - ip: 10.244.0.46
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1151"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:39Z"
  message: Successfully assigned stock-init-pulls-image-volume-tp5cfq/init-pulls-image-volume
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: init-pulls-image-volume.18f4c713d5ef89ae
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: aef03d13-71cd-4edc-811a-43acff6b5cfd
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: Container image "registry.test/late/model:1.36" is not present with pull
    policy of Never
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    name: init-pulls-image-volume.18f4c7143f28661c
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: a9d3d037-ee90-4002-b463-6f53899159b1
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{fetch}
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: Pulling image "registry.test/late/model:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    name: init-pulls-image-volume.18f4c714403ac856
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 7307bad8-f080-45a2-9b70-1d8fd839fe9f
  reason: Pulling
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
    fieldPath: spec.initContainers{fetch}
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:44Z"
  message: 'Successfully pulled image "registry.test/late/model:1.36" in 3.038s (3.038s
    including waiting). Image size: 2126235 bytes.'
  metadata:
    creationTimestamp: "2026-12-26T10:30:44Z"
    name: init-pulls-image-volume.18f4c714f55d9e4e
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 068971ac-b9bd-4244-a31f-f7365a0b8c21
  reason: Pulled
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
    fieldPath: spec.initContainers{fetch}
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:44Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:44Z"
    name: init-pulls-image-volume.18f4c714f7c4516f
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 93d403ed-a89d-485b-8917-0ae78e863373
  reason: Created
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
    fieldPath: spec.initContainers{fetch}
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:44Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:44Z"
    name: init-pulls-image-volume.18f4c714feb17c55
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 90a68be8-33f7-4b04-9ab0-33c56431e3bc
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:45Z"
  message: Container image "registry.test/late/model:1.36" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:45Z"
    name: init-pulls-image-volume.18f4c7153e15fa04
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 10f3f989-42fa-424d-bd9f-a2240b34feaf
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:45Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:45Z"
    name: init-pulls-image-volume.18f4c7153e37c2c6
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 3b2efc16-254d-4720-a53f-38fd3fb80cd5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:45Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:45Z"
    name: init-pulls-image-volume.18f4c71540752b59
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 6cefe3be-976a-4c31-80a6-8f17a7fb35bc
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: init-pulls-image-volume
    namespace: stock-init-pulls-image-volume-tp5cfq
    resourceVersion: "1152"
    uid: 13b7c0c5-4881-4217-8109-e2d9157db0f8
  kind: Event
  lastTimestamp: "2026-12-26T10:30:45Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:45Z"
    name: init-pulls-image-volume.18f4c71546c4c717
    namespace: stock-init-pulls-image-volume-tp5cfq
    uid: 8e8d88d7-9f30-4a6e-bf5b-dc24476d468d
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
