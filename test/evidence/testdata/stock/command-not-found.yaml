apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:02Z"
    generation: 1
    name: command-not-found
    namespace: stock-command-not-found-2rlcbv
    uid: e323085d-d76a-468a-9e50-5ee1d756b097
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
        name: kube-api-access-2lskd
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
    - name: kube-api-access-2lskd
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
      lastTransitionTime: "2026-12-25T08:34:10Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:03Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:03Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://14a3158376cc48bcae9b0924b99174190e490f104ace90565a0fadf096fb4439
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://14a3158376cc48bcae9b0924b99174190e490f104ace90565a0fadf096fb4439
          exitCode: 128
          finishedAt: "2026-12-25T08:34:51Z"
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
        name: kube-api-access-2lskd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.161
    podIPs:
    - ip: 10.244.0.161
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:34:03Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-2rlcbv
    resourceVersion: "35751"
    uid: e323085d-d76a-468a-9e50-5ee1d756b097
  kind: Event
  lastTimestamp: "2026-12-25T08:34:03Z"
  message: Successfully assigned stock-command-not-found-2rlcbv/command-not-found
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:03Z"
    name: command-not-found.18f47222659b82a7
    namespace: stock-command-not-found-2rlcbv
    uid: 1e8fb1b5-ac25-4e65-9c4d-b03d8b571e6b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-2rlcbv
    resourceVersion: "35759"
    uid: e323085d-d76a-468a-9e50-5ee1d756b097
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:11Z"
    name: command-not-found.18f47224284162c6
    namespace: stock-command-not-found-2rlcbv
    uid: c08f2598-03d1-4301-9f18-e65dd12e44bd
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
  firstTimestamp: "2026-12-25T08:34:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-2rlcbv
    resourceVersion: "35759"
    uid: e323085d-d76a-468a-9e50-5ee1d756b097
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:11Z"
    name: command-not-found.18f4722433b604d8
    namespace: stock-command-not-found-2rlcbv
    uid: 8d311847-903e-444d-b3b4-2d8c22a00d02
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
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-2rlcbv
    resourceVersion: "35759"
    uid: e323085d-d76a-468a-9e50-5ee1d756b097
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/absent": stat /absent: no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: command-not-found.18f47224f054bdbc
    namespace: stock-command-not-found-2rlcbv
    uid: 5ba504a1-f274-46e3-aee1-f04de4d81ce0
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-2rlcbv
    resourceVersion: "35759"
    uid: e323085d-d76a-468a-9e50-5ee1d756b097
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: Back-off restarting failed container main in pod command-not-found_stock-command-not-found-2rlcbv(e323085d-d76a-468a-9e50-5ee1d756b097)
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: command-not-found.18f472253616bae8
    namespace: stock-command-not-found-2rlcbv
    uid: 43272f63-75c2-4df0-9a24-395884c3e668
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
