apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: command-not-found
    namespace: stock-command-not-found-s994xz
    uid: 3980510d-7caa-41f4-ad3b-86ec40f2a5a8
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
        name: kube-api-access-qnljv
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
    - name: kube-api-access-qnljv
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
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1f18766e3edd4c7ba3ace00439bd0cc89d5a2b0ef9aeb61be3e324dc8a8e9afa
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://1f18766e3edd4c7ba3ace00439bd0cc89d5a2b0ef9aeb61be3e324dc8a8e9afa
          exitCode: 128
          finishedAt: "2026-12-25T09:34:14Z"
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
        name: kube-api-access-qnljv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.68
    podIPs:
    - ip: 10.244.0.68
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:33:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-s994xz
    resourceVersion: "3958"
    uid: 3980510d-7caa-41f4-ad3b-86ec40f2a5a8
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: Successfully assigned stock-command-not-found-s994xz/command-not-found
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: command-not-found.18f47561d3270da3
    namespace: stock-command-not-found-s994xz
    uid: 42fd961e-ba4a-439a-b0f0-b34130ee6106
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-s994xz
    resourceVersion: "3970"
    uid: 3980510d-7caa-41f4-ad3b-86ec40f2a5a8
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: command-not-found.18f475627f3d2199
    namespace: stock-command-not-found-s994xz
    uid: d2f964ba-16dc-4974-99c7-5a357cbe1b3c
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
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-s994xz
    resourceVersion: "3970"
    uid: 3980510d-7caa-41f4-ad3b-86ec40f2a5a8
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: command-not-found.18f4756282f35336
    namespace: stock-command-not-found-s994xz
    uid: 875ed2cd-a720-4c2a-9106-ada287718ef5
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
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-s994xz
    resourceVersion: "3970"
    uid: 3980510d-7caa-41f4-ad3b-86ec40f2a5a8
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/absent": stat /absent: no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: command-not-found.18f47562e61d8f5f
    namespace: stock-command-not-found-s994xz
    uid: de7d8a63-f6e6-481f-b4dc-b24c3a824360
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
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-s994xz
    resourceVersion: "3970"
    uid: 3980510d-7caa-41f4-ad3b-86ec40f2a5a8
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: Back-off restarting failed container main in pod command-not-found_stock-command-not-found-s994xz(3980510d-7caa-41f4-ad3b-86ec40f2a5a8)
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: command-not-found.18f47563763a84b1
    namespace: stock-command-not-found-s994xz
    uid: b13bb671-17a0-482e-8664-a7cae0073a4a
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
