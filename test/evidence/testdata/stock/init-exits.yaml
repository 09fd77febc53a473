apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    generation: 1
    name: init-exits
    namespace: stock-init-exits-rq44cf
    uid: 59e3006a-cf89-4283-a691-634cb5d3aa5d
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
        name: kube-api-access-rgq5r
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
        name: kube-api-access-rgq5r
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
    - name: kube-api-access-rgq5r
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
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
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
        name: kube-api-access-rgq5r
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    initContainerStatuses:
    - containerID: containerd://c232ea01989b743f441bf4b026c78ca2e981d5a540400497f9d8979d6776d117
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://3f66b9fcfd464cbe89321962c196b38dc1e570e981254f545f2b3c344e2f50a3
          exitCode: 1
          finishedAt: "2026-12-25T08:34:29Z"
          reason: Error
          startedAt: "2026-12-25T08:34:29Z"
      name: prepare
      ready: false
      resources: {}
      restartCount: 3
      started: false
      state:
        terminated:
          containerID: containerd://c232ea01989b743f441bf4b026c78ca2e981d5a540400497f9d8979d6776d117
          exitCode: 1
          finishedAt: "2026-12-25T08:34:55Z"
          reason: Error
          startedAt: "2026-12-25T08:34:55Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rgq5r
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.178
    podIPs:
    - ip: 10.244.0.178
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-rq44cf
    resourceVersion: "36011"
    uid: 59e3006a-cf89-4283-a691-634cb5d3aa5d
  kind: Event
  lastTimestamp: "2026-12-25T08:34:13Z"
  message: Successfully assigned stock-init-exits-rq44cf/init-exits to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: init-exits.18f47224e00fd8c0
    namespace: stock-init-exits-rq44cf
    uid: a9b1c35a-a178-48b8-a1d8-0124eb8b78f6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-rq44cf
    resourceVersion: "36013"
    uid: 59e3006a-cf89-4283-a691-634cb5d3aa5d
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: init-exits.18f4722519ed4108
    namespace: stock-init-exits-rq44cf
    uid: 84ebb1a9-709a-4948-a5fd-215dc7aa23cd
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
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-rq44cf
    resourceVersion: "36013"
    uid: 59e3006a-cf89-4283-a691-634cb5d3aa5d
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: init-exits.18f472251b38894f
    namespace: stock-init-exits-rq44cf
    uid: 32d048c4-f6d1-4810-be54-1678aaceb6d3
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
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-rq44cf
    resourceVersion: "36013"
    uid: 59e3006a-cf89-4283-a691-634cb5d3aa5d
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: init-exits.18f4722536758ff4
    namespace: stock-init-exits-rq44cf
    uid: 1eab7bac-72f2-4d8a-b7b6-4782b725aefb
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: stock-init-exits-rq44cf
    resourceVersion: "36013"
    uid: 59e3006a-cf89-4283-a691-634cb5d3aa5d
  kind: Event
  lastTimestamp: "2026-12-25T08:34:57Z"
  message: Back-off restarting failed container prepare in pod init-exits_stock-init-exits-rq44cf(59e3006a-cf89-4283-a691-634cb5d3aa5d)
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: init-exits.18f47225fe1eeda6
    namespace: stock-init-exits-rq44cf
    uid: febc7c03-77ed-4ff4-a7e1-85da62ee2354
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
