apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    generation: 1
    name: process-exits
    namespace: stock-process-exits-w689qt
    uid: 61ead213-19a7-4475-b49e-2634fa7a650b
  spec:
    containers:
    - command:
      - "false"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bx9m2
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
    - name: kube-api-access-bx9m2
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
      lastTransitionTime: "2026-12-25T09:33:40Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:58Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:58Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://eb32ddd31dc1bfd03517f16e49237b3db9b611fb00c3f82f9ae609c2a977bf8d
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://23efb296481dd311d369b98c2d447f386e7c60663022e01fcacde5c2404b0d3c
          exitCode: 1
          finishedAt: "2026-12-25T09:33:44Z"
          reason: Error
          startedAt: "2026-12-25T09:33:44Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://eb32ddd31dc1bfd03517f16e49237b3db9b611fb00c3f82f9ae609c2a977bf8d
          exitCode: 1
          finishedAt: "2026-12-25T09:33:57Z"
          reason: Error
          startedAt: "2026-12-25T09:33:57Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bx9m2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.85
    podIPs:
    - ip: 10.244.0.85
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:33:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-w689qt
    resourceVersion: "4275"
    uid: 61ead213-19a7-4475-b49e-2634fa7a650b
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: Successfully assigned stock-process-exits-w689qt/process-exits to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: process-exits.18f47562d800ee73
    namespace: stock-process-exits-w689qt
    uid: a9f3ab80-3016-48d7-8c66-17bed987260b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-w689qt
    resourceVersion: "4280"
    uid: 61ead213-19a7-4475-b49e-2634fa7a650b
  kind: Event
  lastTimestamp: "2026-12-25T09:33:57Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: process-exits.18f475633b38bfdf
    namespace: stock-process-exits-w689qt
    uid: eece0752-93c3-4db4-a17d-2012643cc176
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-w689qt
    resourceVersion: "4280"
    uid: 61ead213-19a7-4475-b49e-2634fa7a650b
  kind: Event
  lastTimestamp: "2026-12-25T09:33:57Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: process-exits.18f4756342b82f0c
    namespace: stock-process-exits-w689qt
    uid: 4fcc8b44-04e8-47fe-8858-6bb87f15acd0
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-w689qt
    resourceVersion: "4280"
    uid: 61ead213-19a7-4475-b49e-2634fa7a650b
  kind: Event
  lastTimestamp: "2026-12-25T09:33:57Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: process-exits.18f47563a8237026
    namespace: stock-process-exits-w689qt
    uid: 0d629ef4-124b-4042-b7f9-897df985bff0
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-w689qt
    resourceVersion: "4280"
    uid: 61ead213-19a7-4475-b49e-2634fa7a650b
  kind: Event
  lastTimestamp: "2026-12-25T09:33:58Z"
  message: Back-off restarting failed container main in pod process-exits_stock-process-exits-w689qt(61ead213-19a7-4475-b49e-2634fa7a650b)
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: process-exits.18f475643b06f5c4
    namespace: stock-process-exits-w689qt
    uid: 4f76f59c-e49b-4e28-9d11-844489c37344
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
