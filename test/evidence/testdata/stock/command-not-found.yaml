apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:32Z"
    generation: 1
    name: command-not-found
    namespace: stock-command-not-found-dwc6lz
    uid: 41f72533-7f06-448a-967a-5ef164291ca2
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
        name: kube-api-access-2ksn7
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
    - name: kube-api-access-2ksn7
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
      lastTransitionTime: "2026-12-25T08:10:55Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:33Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:32Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a7e8beca050d7cd0f8a547d096429caf89c0fcdcf1b026807f3dab95ec6a0017
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://a7e8beca050d7cd0f8a547d096429caf89c0fcdcf1b026807f3dab95ec6a0017
          exitCode: 128
          finishedAt: "2026-12-25T08:11:13Z"
          message: 'failed to create containerd task: failed to create shim task:
            OCI runtime create failed: runc create failed: unable to start container
            process: exec: "/absent": stat /absent: no such file or directory'
          reason: StartError
          startedAt: "1970-01-01T00:00:00Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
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
        name: kube-api-access-2ksn7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.127
    podIPs:
    - ip: 10.244.0.127
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:10:33Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-dwc6lz
    resourceVersion: "12336"
    uid: 41f72533-7f06-448a-967a-5ef164291ca2
  kind: Event
  lastTimestamp: "2026-12-25T08:10:32Z"
  message: Successfully assigned stock-command-not-found-dwc6lz/command-not-found
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:33Z"
    name: command-not-found.18f470da0398f71d
    namespace: stock-command-not-found-dwc6lz
    uid: 96824e76-8917-4a72-8445-e154a7a33d48
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-dwc6lz
    resourceVersion: "12347"
    uid: 41f72533-7f06-448a-967a-5ef164291ca2
  kind: Event
  lastTimestamp: "2026-12-25T08:11:13Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: command-not-found.18f470df33b8f656
    namespace: stock-command-not-found-dwc6lz
    uid: 01dd0133-39eb-4f22-aa93-c28f57db893d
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-dwc6lz
    resourceVersion: "12347"
    uid: 41f72533-7f06-448a-967a-5ef164291ca2
  kind: Event
  lastTimestamp: "2026-12-25T08:11:13Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: command-not-found.18f470df40cb372f
    namespace: stock-command-not-found-dwc6lz
    uid: 70e243ef-0483-4110-a285-c2d46b6449d3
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
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-dwc6lz
    resourceVersion: "12347"
    uid: 41f72533-7f06-448a-967a-5ef164291ca2
  kind: Event
  lastTimestamp: "2026-12-25T08:11:13Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/absent": stat /absent: no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: command-not-found.18f470e00ac62466
    namespace: stock-command-not-found-dwc6lz
    uid: 8ceb74e5-9456-437c-9521-00fab74b5b8d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: stock-command-not-found-dwc6lz
    resourceVersion: "12347"
    uid: 41f72533-7f06-448a-967a-5ef164291ca2
  kind: Event
  lastTimestamp: "2026-12-25T08:11:14Z"
  message: Back-off restarting failed container main in pod command-not-found_stock-command-not-found-dwc6lz(41f72533-7f06-448a-967a-5ef164291ca2)
  metadata:
    creationTimestamp: "2026-12-25T08:11:01Z"
    name: command-not-found.18f470e0989ca7a9
    namespace: stock-command-not-found-dwc6lz
    uid: 11fd1484-e964-46e9-a314-0123bba89545
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
