apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:55Z"
    generation: 1
    name: init-exits
    namespace: patched-init-exits-dx95m8
    uid: 758d01e1-d330-408a-b084-3feb55e23f6d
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
        name: kube-api-access-xdrnm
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
        name: kube-api-access-xdrnm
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
    - name: kube-api-access-xdrnm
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
      lastTransitionTime: "2026-12-25T08:12:00Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:56Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:56Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:56Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:56Z"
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
        name: kube-api-access-xdrnm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - containerID: containerd://259233e2afc3898a686c0d3ae757e95b9cec2c99c89545ce44ae425f71bb5796
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://0ed8121ac642fcc3ff7a3ee938fbe2208b05d3b280ca9b4ea070c73a3469a8ef
          exitCode: 1
          finishedAt: "2026-12-25T08:12:25Z"
          reason: Error
          startedAt: "2026-12-25T08:12:25Z"
      name: prepare
      ready: false
      resources: {}
      restartCount: 3
      started: false
      state:
        terminated:
          containerID: containerd://259233e2afc3898a686c0d3ae757e95b9cec2c99c89545ce44ae425f71bb5796
          exitCode: 1
          finishedAt: "2026-12-25T08:12:54Z"
          reason: Error
          startedAt: "2026-12-25T08:12:54Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xdrnm
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.208
    podIPs:
    - ip: 10.244.2.208
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:56Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:56Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-dx95m8
    resourceVersion: "14221"
    uid: 758d01e1-d330-408a-b084-3feb55e23f6d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:56Z"
  message: Successfully assigned patched-init-exits-dx95m8/init-exits to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:58Z"
    name: init-exits.18f470ed900c147f
    namespace: patched-init-exits-dx95m8
    uid: 022aaa76-0da3-4130-a3a7-7ff68869c591
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:00Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-dx95m8
    resourceVersion: "14227"
    uid: 758d01e1-d330-408a-b084-3feb55e23f6d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:18Z"
    name: init-exits.18f470ee824ed1bf
    namespace: patched-init-exits-dx95m8
    uid: 6b87826b-c442-4bf3-88af-2cf34d8c1b6d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-dx95m8
    resourceVersion: "14227"
    uid: 758d01e1-d330-408a-b084-3feb55e23f6d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:18Z"
    name: init-exits.18f470ee922c2be8
    namespace: patched-init-exits-dx95m8
    uid: 5813d954-cceb-4696-a5c5-17b9df5c9350
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:02Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-dx95m8
    resourceVersion: "14227"
    uid: 758d01e1-d330-408a-b084-3feb55e23f6d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:54Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:18Z"
    name: init-exits.18f470eed848107b
    namespace: patched-init-exits-dx95m8
    uid: 51ce1edb-d605-4aa3-93e2-7158bd33e776
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-exits
    namespace: patched-init-exits-dx95m8
    resourceVersion: "14227"
    uid: 758d01e1-d330-408a-b084-3feb55e23f6d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: Back-off restarting failed container prepare in pod init-exits_patched-init-exits-dx95m8(758d01e1-d330-408a-b084-3feb55e23f6d)
  metadata:
    creationTimestamp: "2026-12-25T08:12:21Z"
    name: init-exits.18f470f00b195049
    namespace: patched-init-exits-dx95m8
    uid: 4751c5cc-fd3d-43a4-aac5-3ea5344c772d
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
