apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    generation: 2
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vgndw4
    uid: e8c9ed01-c89e-4ac7-9c8d-73c757756530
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
        name: kube-api-access-2c7rh
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    ephemeralContainers:
    - image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: debug
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    - name: kube-api-access-2c7rh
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
      lastTransitionTime: "2026-12-25T08:34:18Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:16Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:20Z"
      observedGeneration: 2
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:20Z"
      observedGeneration: 2
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:16Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://68d7b3f505289a584bfda5a87c1d8ab8fb04e6efed896807993e2af1de4b821a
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
          startedAt: "2026-12-25T08:34:20Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2c7rh
        readOnly: true
        recursiveReadOnly: Disabled
    ephemeralContainerStatuses:
    - image: BUSYBOX
      imageID: ""
      lastState: {}
      name: debug
      ready: false
      restartCount: 0
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.191
    podIPs:
    - ip: 10.244.0.191
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:34:16Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vgndw4
    resourceVersion: "36237"
    uid: e8c9ed01-c89e-4ac7-9c8d-73c757756530
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: Successfully assigned stock-running-ephemeral-broken-vgndw4/running-ephemeral-broken
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: running-ephemeral-broken.18f472257facdc6d
    namespace: stock-running-ephemeral-broken-vgndw4
    uid: 098fc01e-586c-4503-84f9-7ab7c9d07a9e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vgndw4
    resourceVersion: "36239"
    uid: e8c9ed01-c89e-4ac7-9c8d-73c757756530
  kind: Event
  lastTimestamp: "2026-12-25T08:34:18Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: running-ephemeral-broken.18f47225f8f18d45
    namespace: stock-running-ephemeral-broken-vgndw4
    uid: ab01a3d1-d556-4228-a8f9-512fded3c5c1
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vgndw4
    resourceVersion: "36239"
    uid: e8c9ed01-c89e-4ac7-9c8d-73c757756530
  kind: Event
  lastTimestamp: "2026-12-25T08:34:18Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: running-ephemeral-broken.18f47225fbdbcd60
    namespace: stock-running-ephemeral-broken-vgndw4
    uid: 38fb2fea-036d-4646-a951-d1c9d2f5f14e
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
  firstTimestamp: "2026-12-25T08:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vgndw4
    resourceVersion: "36239"
    uid: e8c9ed01-c89e-4ac7-9c8d-73c757756530
  kind: Event
  lastTimestamp: "2026-12-25T08:34:20Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:20Z"
    name: running-ephemeral-broken.18f4722671b50595
    namespace: stock-running-ephemeral-broken-vgndw4
    uid: 957c0cae-a957-4053-b614-386e8bc75e92
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vgndw4
    resourceVersion: "36239"
    uid: e8c9ed01-c89e-4ac7-9c8d-73c757756530
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: running-ephemeral-broken.18f47226eb2f2d4d
    namespace: stock-running-ephemeral-broken-vgndw4
    uid: f76b59dc-9c7c-46c6-a82b-398950482575
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-vgndw4
    resourceVersion: "36239"
    uid: e8c9ed01-c89e-4ac7-9c8d-73c757756530
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: running-ephemeral-broken.18f47226eb2f99fa
    namespace: stock-running-ephemeral-broken-vgndw4
    uid: cd24103a-6de8-4abf-a854-7399b019c842
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
