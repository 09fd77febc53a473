apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:50Z"
    generation: 1
    name: image-behind-init
    namespace: patched-image-behind-init-lbsbp2
    uid: 19e9f4bc-0742-49e1-9157-b1077f04f861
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
        name: kube-api-access-jflq8
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jflq8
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
    - name: kube-api-access-jflq8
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
      lastTransitionTime: "2026-12-25T08:11:59Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:52Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:52Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:52Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:51Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:52Z"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jflq8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - containerID: containerd://fe1910d7611ce4431aa828e04d178127d6cf0b761d1a83feb4fa3d5b01945812
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: prepare
      ready: false
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:12:00Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jflq8
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.207
    podIPs:
    - ip: 10.244.2.207
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:52Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-lbsbp2
    resourceVersion: "14151"
    uid: 19e9f4bc-0742-49e1-9157-b1077f04f861
  kind: Event
  lastTimestamp: "2026-12-25T08:11:52Z"
  message: 'InvalidImageName: container "main" has image "BUSYBOX", which is not a
    valid image name'
  metadata:
    creationTimestamp: "2026-12-25T08:11:52Z"
    name: image-behind-init.18f470ec70c0fb62
    namespace: patched-image-behind-init-lbsbp2
    uid: 7e3bd457-2d7b-44fa-bfaf-9c8d874c1f2a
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
  firstTimestamp: "2026-12-25T08:11:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-lbsbp2
    resourceVersion: "14143"
    uid: 19e9f4bc-0742-49e1-9157-b1077f04f861
  kind: Event
  lastTimestamp: "2026-12-25T08:11:51Z"
  message: Successfully assigned patched-image-behind-init-lbsbp2/image-behind-init
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:54Z"
    name: image-behind-init.18f470ec662765eb
    namespace: patched-image-behind-init-lbsbp2
    uid: 82887f1a-2fb1-4e10-bda8-d7b8bcb6bf1b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-lbsbp2
    resourceVersion: "14151"
    uid: 19e9f4bc-0742-49e1-9157-b1077f04f861
  kind: Event
  lastTimestamp: "2026-12-25T08:11:59Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-behind-init.18f470ee2a75d8f3
    namespace: patched-image-behind-init-lbsbp2
    uid: 2e57ce78-7d11-4654-bb0f-4f30c0acc153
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
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-lbsbp2
    resourceVersion: "14151"
    uid: 19e9f4bc-0742-49e1-9157-b1077f04f861
  kind: Event
  lastTimestamp: "2026-12-25T08:11:59Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-behind-init.18f470ee3456494a
    namespace: patched-image-behind-init-lbsbp2
    uid: 34ff88fb-a985-4d12-bf5b-0beb82dce1d6
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: patched-image-behind-init-lbsbp2
    resourceVersion: "14151"
    uid: 19e9f4bc-0742-49e1-9157-b1077f04f861
  kind: Event
  lastTimestamp: "2026-12-25T08:12:00Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-behind-init.18f470ee63f63405
    namespace: patched-image-behind-init-lbsbp2
    uid: ac740970-1e08-4fcb-b89c-da614b90a36a
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
