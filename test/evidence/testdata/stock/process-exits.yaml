apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    name: process-exits
    namespace: stock-process-exits-xrkkwn
    uid: da273e50-6525-4c99-aea8-98ac51b00ec4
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
        name: kube-api-access-l57w9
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
    - name: kube-api-access-l57w9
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
      lastTransitionTime: "2026-12-25T08:34:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1d52ba5b5c32bb4716af2be318947767cce35821ea87a703644a06b2dea6b965
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://7510c679041fb73ad1f01c3d69aa9dc6cec8be1a8dac548e7895bc04ded7f811
          exitCode: 1
          finishedAt: "2026-12-25T08:34:21Z"
          reason: Error
          startedAt: "2026-12-25T08:34:21Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://1d52ba5b5c32bb4716af2be318947767cce35821ea87a703644a06b2dea6b965
          exitCode: 1
          finishedAt: "2026-12-25T08:34:33Z"
          reason: Error
          startedAt: "2026-12-25T08:34:33Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-l57w9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.185
    podIPs:
    - ip: 10.244.0.185
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:34:15Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-xrkkwn
    resourceVersion: "36152"
    uid: da273e50-6525-4c99-aea8-98ac51b00ec4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: Successfully assigned stock-process-exits-xrkkwn/process-exits to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: process-exits.18f472253d26b4fe
    namespace: stock-process-exits-xrkkwn
    uid: 26de203f-624c-4771-84ba-437d20742fc6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-xrkkwn
    resourceVersion: "36159"
    uid: da273e50-6525-4c99-aea8-98ac51b00ec4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:33Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: process-exits.18f472258dac9afa
    namespace: stock-process-exits-xrkkwn
    uid: 078f9fa0-9967-437b-a13c-6061d944f87a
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
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-xrkkwn
    resourceVersion: "36159"
    uid: da273e50-6525-4c99-aea8-98ac51b00ec4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:33Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: process-exits.18f4722590d71ae2
    namespace: stock-process-exits-xrkkwn
    uid: f4582e95-3b6a-4882-98bd-14c464610437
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
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-xrkkwn
    resourceVersion: "36159"
    uid: da273e50-6525-4c99-aea8-98ac51b00ec4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:33Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: process-exits.18f47225a7f80ef7
    namespace: stock-process-exits-xrkkwn
    uid: 31c69a59-7191-4517-bdb7-c21bc71c1a1b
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
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-xrkkwn
    resourceVersion: "36159"
    uid: da273e50-6525-4c99-aea8-98ac51b00ec4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:34Z"
  message: Back-off restarting failed container main in pod process-exits_stock-process-exits-xrkkwn(da273e50-6525-4c99-aea8-98ac51b00ec4)
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: process-exits.18f47226ea8a165a
    namespace: stock-process-exits-xrkkwn
    uid: e8972eda-4437-44ae-a0fa-f7750557e3e2
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
