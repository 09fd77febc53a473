apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    generation: 1
    name: init-exits
    namespace: stock-init-exits-gjhhm7
    uid: 83e8f85c-d5cc-48e0-9fac-606982e109b4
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
        name: kube-api-access-gstz4
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "false"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gstz4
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
    - name: kube-api-access-gstz4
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
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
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
        name: kube-api-access-gstz4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    initContainerStatuses:
    - containerID: containerd://616228fae277bfca99563d0baa7c1effe75815660ff4c676d3e8a454f4ed491d
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://0ac50ee271d05a934b5b92acc9e994b6cfa53715c45e604d32f7c8f6b69539ee
          exitCode: 1
          finishedAt: "2026-12-25T09:33:54Z"
          reason: Error
          startedAt: "2026-12-25T09:33:54Z"
      name: prepare
      ready: false
      resources: {}
      restartCount: 3
      started: false
      state:
        terminated:
          containerID: containerd://616228fae277bfca99563d0baa7c1effe75815660ff4c676d3e8a454f4ed491d
          exitCode: 1
          finishedAt: "2026-12-25T09:34:15Z"
          reason: Error
          startedAt: "2026-12-25T09:34:15Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gstz4
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.78
    podIPs:
    - ip: 10.244.0.78
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-gjhhm7
    resourceVersion: "4111"
    uid: 83e8f85c-d5cc-48e0-9fac-606982e109b4
  kind: Event
  lastTimestamp: "2026-12-25T09:33:36Z"
  message: Successfully assigned stock-init-exits-gjhhm7/init-exits to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: init-exits.18f47562590baf2e
    namespace: stock-init-exits-gjhhm7
    uid: 6fcc5df6-65e8-4f1f-9183-270554319e78
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-gjhhm7
    resourceVersion: "4112"
    uid: 83e8f85c-d5cc-48e0-9fac-606982e109b4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: init-exits.18f47562ccdd985b
    namespace: stock-init-exits-gjhhm7
    uid: c6fc83e9-0493-4db4-a806-ea124ddfc05c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-gjhhm7
    resourceVersion: "4112"
    uid: 83e8f85c-d5cc-48e0-9fac-606982e109b4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: init-exits.18f47562cf1e58e8
    namespace: stock-init-exits-gjhhm7
    uid: a27568e1-ae56-4d1b-b8d3-528d3139b065
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-gjhhm7
    resourceVersion: "4112"
    uid: 83e8f85c-d5cc-48e0-9fac-606982e109b4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: init-exits.18f475631af6f7e1
    namespace: stock-init-exits-gjhhm7
    uid: d77617c7-a8e9-49b1-8076-d58406328dc5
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
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-gjhhm7
    resourceVersion: "4112"
    uid: 83e8f85c-d5cc-48e0-9fac-606982e109b4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: Back-off restarting failed container prepare in pod init-exits_stock-init-exits-gjhhm7(83e8f85c-d5cc-48e0-9fac-606982e109b4)
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: init-exits.18f47563b98e8624
    namespace: stock-init-exits-gjhhm7
    uid: e226b683-7376-41ca-9545-1e6061db84bf
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
