apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: image-behind-init
    namespace: stock-image-behind-init-n5fskr
    uid: bfae54de-4816-4ee7-8d0c-03e8395821e9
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
        name: kube-api-access-2x67v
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
        name: kube-api-access-2x67v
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
    - name: kube-api-access-2x67v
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
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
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
        name: kube-api-access-2x67v
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    initContainerStatuses:
    - containerID: containerd://a8354a3eaa00f790f4360e9ec6769d6a54c63194f309a59b1b05637c5fe043d2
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
          startedAt: "2026-12-25T09:33:38Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2x67v
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.72
    podIPs:
    - ip: 10.244.0.72
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-n5fskr
    resourceVersion: "4027"
    uid: bfae54de-4816-4ee7-8d0c-03e8395821e9
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: Successfully assigned stock-image-behind-init-n5fskr/image-behind-init
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: image-behind-init.18f4756209334c64
    namespace: stock-image-behind-init-n5fskr
    uid: 7e2dc75e-45ac-4d82-b28c-d457166344d6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-n5fskr
    resourceVersion: "4031"
    uid: bfae54de-4816-4ee7-8d0c-03e8395821e9
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-behind-init.18f475628f8d4ae2
    namespace: stock-image-behind-init-n5fskr
    uid: 2d3a5743-2cf1-4f0f-8791-b8a01ca90137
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
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-n5fskr
    resourceVersion: "4031"
    uid: bfae54de-4816-4ee7-8d0c-03e8395821e9
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-behind-init.18f4756292986898
    namespace: stock-image-behind-init-n5fskr
    uid: ffedfe43-324f-4a38-a414-b078030f751f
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
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: image-behind-init
    namespace: stock-image-behind-init-n5fskr
    resourceVersion: "4031"
    uid: bfae54de-4816-4ee7-8d0c-03e8395821e9
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-behind-init.18f47562da975773
    namespace: stock-image-behind-init-n5fskr
    uid: ef987876-566a-4e2a-88c0-af1b96cfa98b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
