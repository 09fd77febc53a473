apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:45Z"
    generation: 1
    name: command-not-found
    namespace: patched-command-not-found-prl574
    uid: 581a2711-7ab1-47e6-a996-bbb0fb5bafc0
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
        name: kube-api-access-dmztk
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
    - name: kube-api-access-dmztk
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
      lastTransitionTime: "2026-12-25T08:11:48Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://27ad663307afae6f574adfeb6c1d12f68a97f370848b424918682b0c9af3bdac
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://27ad663307afae6f574adfeb6c1d12f68a97f370848b424918682b0c9af3bdac
          exitCode: 128
          finishedAt: "2026-12-25T08:12:30Z"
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
        name: kube-api-access-dmztk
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
    startTime: "2026-12-25T08:11:45Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-prl574
    resourceVersion: "14051"
    uid: 581a2711-7ab1-47e6-a996-bbb0fb5bafc0
  kind: Event
  lastTimestamp: "2026-12-25T08:11:45Z"
  message: Successfully assigned patched-command-not-found-prl574/command-not-found
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:47Z"
    name: command-not-found.18f470eaf62cc62e
    namespace: patched-command-not-found-prl574
    uid: 66c5c24d-7635-4827-aafd-ff74a38cb59d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-prl574
    resourceVersion: "14062"
    uid: 581a2711-7ab1-47e6-a996-bbb0fb5bafc0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:29Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:05Z"
    name: command-not-found.18f470eba2c96871
    namespace: patched-command-not-found-prl574
    uid: 0de6e962-2ee1-4072-ba42-2623a6fc2b6e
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
  firstTimestamp: "2026-12-25T08:11:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-prl574
    resourceVersion: "14062"
    uid: 581a2711-7ab1-47e6-a996-bbb0fb5bafc0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:29Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:06Z"
    name: command-not-found.18f470eba7cf5583
    namespace: patched-command-not-found-prl574
    uid: 9290fd25-8b90-4c3b-ba62-fed8984b1fee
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
  firstTimestamp: "2026-12-25T08:11:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-prl574
    resourceVersion: "14062"
    uid: 581a2711-7ab1-47e6-a996-bbb0fb5bafc0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:30Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/absent": stat /absent: no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: command-not-found.18f470ebf69d98a3
    namespace: patched-command-not-found-prl574
    uid: d5894ef7-1756-4308-b285-98a37344dce7
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-prl574
    resourceVersion: "14062"
    uid: 581a2711-7ab1-47e6-a996-bbb0fb5bafc0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:30Z"
  message: Back-off restarting failed container main in pod command-not-found_patched-command-not-found-prl574(581a2711-7ab1-47e6-a996-bbb0fb5bafc0)
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: command-not-found.18f470ec5b30884b
    namespace: patched-command-not-found-prl574
    uid: 9b8596d3-5e2c-427a-b7cc-299aa792fba6
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
