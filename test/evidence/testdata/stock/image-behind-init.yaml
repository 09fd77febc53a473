apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    generation: 1
    name: image-behind-init
    namespace: stock-image-behind-init-zgtwfb
    uid: 527c4771-7686-4df0-a071-73e157ed9664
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
        name: kube-api-access-wxxlv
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
        name: kube-api-access-wxxlv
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
    - name: kube-api-access-wxxlv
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
      lastTransitionTime: "2026-12-25T08:10:55Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wxxlv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    initContainerStatuses:
    - containerID: containerd://0b3c63a0ea9f07991a04577731318e1ae1963f454c500b83d1fad4e61c97e92a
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
          startedAt: "2026-12-25T08:10:58Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wxxlv
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.136
    podIPs:
    - ip: 10.244.0.136
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-zgtwfb
    resourceVersion: "12451"
    uid: 527c4771-7686-4df0-a071-73e157ed9664
  kind: Event
  lastTimestamp: "2026-12-25T08:10:36Z"
  message: Successfully assigned stock-image-behind-init-zgtwfb/image-behind-init
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    name: image-behind-init.18f470dacfc82aa8
    namespace: stock-image-behind-init-zgtwfb
    uid: cd00210c-7d09-46de-9bde-6b229ad1297a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-zgtwfb
    resourceVersion: "12465"
    uid: 527c4771-7686-4df0-a071-73e157ed9664
  kind: Event
  lastTimestamp: "2026-12-25T08:10:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: image-behind-init.18f470df36209937
    namespace: stock-image-behind-init-zgtwfb
    uid: 0ce17663-1867-476f-a889-17081c4184fa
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-zgtwfb
    resourceVersion: "12465"
    uid: 527c4771-7686-4df0-a071-73e157ed9664
  kind: Event
  lastTimestamp: "2026-12-25T08:10:55Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: image-behind-init.18f470df46f8a4ba
    namespace: stock-image-behind-init-zgtwfb
    uid: 87da7e97-e8d8-4b39-ba99-0eddc9a7ca3b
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
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-zgtwfb
    resourceVersion: "12465"
    uid: 527c4771-7686-4df0-a071-73e157ed9664
  kind: Event
  lastTimestamp: "2026-12-25T08:10:58Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: image-behind-init.18f470dff72a018b
    namespace: stock-image-behind-init-zgtwfb
    uid: 811a1d6e-2ef2-4c47-b2a3-ac497d6785a2
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
