apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:08Z"
    generation: 1
    name: command-not-found
    namespace: patched-command-not-found-bzxmrp
    uid: 9789b8bf-4a9e-45c4-a283-d62f0dff9a63
  spec:
    containers:
    - command:
      - /absent
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hjtfv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-hjtfv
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
      lastTransitionTime: "2026-12-25T08:35:11Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:09Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c7d862047da7841710580f0a00af549360ed33f7d01c06bddc581a23704ba0ef
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://c7d862047da7841710580f0a00af549360ed33f7d01c06bddc581a23704ba0ef
          exitCode: 128
          finishedAt: "2026-12-25T08:35:53Z"
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: exec: "/absent": stat /absent: no such file or directory'
          reason: StartError
          startedAt: "1970-01-01T00:00:00Z"
      name: main
      ready: false
      resources: {}
      restartCount: 3
      started: false
      state:
        waiting:
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: exec: "/absent": stat /absent: no such file or directory'
          reason: RunContainerError
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hjtfv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.198
    podIPs:
    - ip: 10.244.2.198
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:35:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-bzxmrp
    resourceVersion: "37387"
    uid: 9789b8bf-4a9e-45c4-a283-d62f0dff9a63
  kind: Event
  lastTimestamp: "2026-12-25T08:35:09Z"
  message: Successfully assigned patched-command-not-found-bzxmrp/command-not-found
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    name: command-not-found.18f47231e06295db
    namespace: patched-command-not-found-bzxmrp
    uid: e532b439-224e-4d49-8a26-9c1d90e2d9ec
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-bzxmrp
    resourceVersion: "37394"
    uid: 9789b8bf-4a9e-45c4-a283-d62f0dff9a63
  kind: Event
  lastTimestamp: "2026-12-25T08:35:52Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:11Z"
    name: command-not-found.18f472322da9fea5
    namespace: patched-command-not-found-bzxmrp
    uid: 9f234357-4ae4-455c-9c3f-dbbba37aeb1b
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
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-bzxmrp
    resourceVersion: "37394"
    uid: 9789b8bf-4a9e-45c4-a283-d62f0dff9a63
  kind: Event
  lastTimestamp: "2026-12-25T08:35:52Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:11Z"
    name: command-not-found.18f47232319b8577
    namespace: patched-command-not-found-bzxmrp
    uid: 936d8aa1-66b3-44d6-8f16-fe385149c282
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
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-bzxmrp
    resourceVersion: "37394"
    uid: 9789b8bf-4a9e-45c4-a283-d62f0dff9a63
  kind: Event
  lastTimestamp: "2026-12-25T08:35:53Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/absent": stat /absent: no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    name: command-not-found.18f47232607003a7
    namespace: patched-command-not-found-bzxmrp
    uid: 593de5dd-9cd2-4cdf-8f6a-1c296541da8e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-bzxmrp
    resourceVersion: "37394"
    uid: 9789b8bf-4a9e-45c4-a283-d62f0dff9a63
  kind: Event
  lastTimestamp: "2026-12-25T08:35:54Z"
  message: Back-off restarting failed container main in pod command-not-found_patched-command-not-found-bzxmrp(9789b8bf-4a9e-45c4-a283-d62f0dff9a63)
  metadata:
    creationTimestamp: "2026-12-25T08:35:18Z"
    name: command-not-found.18f47232e8609e10
    namespace: patched-command-not-found-bzxmrp
    uid: 48d6abe3-1599-40e0-9395-f97f6a2d09cd
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
