apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    generation: 1
    name: command-not-found
    namespace: patched-command-not-found-nrr2hk
    uid: 70b00c8c-bf97-45b0-be55-4e930e3bf430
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
        name: kube-api-access-vpk6r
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
    - name: kube-api-access-vpk6r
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
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2831bd174329b716457baa1882445a7a4b5e38e76dbec737e720970ed096f05d
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://2831bd174329b716457baa1882445a7a4b5e38e76dbec737e720970ed096f05d
          exitCode: 128
          finishedAt: "2026-12-25T09:35:06Z"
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
        name: kube-api-access-vpk6r
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.64
    podIPs:
    - ip: 10.244.1.64
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:34:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-nrr2hk
    resourceVersion: "5496"
    uid: 70b00c8c-bf97-45b0-be55-4e930e3bf430
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Successfully assigned patched-command-not-found-nrr2hk/command-not-found
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: command-not-found.18f4756cab18d2c8
    namespace: patched-command-not-found-nrr2hk
    uid: ade37ed4-f761-47f4-9230-e0dc0e0c576b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-nrr2hk
    resourceVersion: "5507"
    uid: 70b00c8c-bf97-45b0-be55-4e930e3bf430
  kind: Event
  lastTimestamp: "2026-12-25T09:35:05Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:23Z"
    name: command-not-found.18f4756cf00541e6
    namespace: patched-command-not-found-nrr2hk
    uid: 7867a095-ad80-421b-9232-c574a00121a6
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
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-nrr2hk
    resourceVersion: "5507"
    uid: 70b00c8c-bf97-45b0-be55-4e930e3bf430
  kind: Event
  lastTimestamp: "2026-12-25T09:35:05Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:23Z"
    name: command-not-found.18f4756cf14d2dc5
    namespace: patched-command-not-found-nrr2hk
    uid: 37e77c01-bad1-4072-a962-04bc9cd7e3c6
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
  firstTimestamp: "2026-12-25T09:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-nrr2hk
    resourceVersion: "5507"
    uid: 70b00c8c-bf97-45b0-be55-4e930e3bf430
  kind: Event
  lastTimestamp: "2026-12-25T09:35:06Z"
  message: 'Error: failed to create containerd task: failed to create shim task: OCI
    runtime create failed: runc create failed: unable to start container process:
    exec: "/absent": stat /absent: no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T09:34:23Z"
    name: command-not-found.18f4756d05f3d22a
    namespace: patched-command-not-found-nrr2hk
    uid: cb2408d1-7931-484e-ae4f-0842972a9ce9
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
  firstTimestamp: "2026-12-25T09:34:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: command-not-found
    namespace: patched-command-not-found-nrr2hk
    resourceVersion: "5507"
    uid: 70b00c8c-bf97-45b0-be55-4e930e3bf430
  kind: Event
  lastTimestamp: "2026-12-25T09:35:06Z"
  message: Back-off restarting failed container main in pod command-not-found_patched-command-not-found-nrr2hk(70b00c8c-bf97-45b0-be55-4e930e3bf430)
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: command-not-found.18f4756da5eda1d6
    namespace: patched-command-not-found-nrr2hk
    uid: ddd41bc2-b24c-4fdb-bc11-3fdb4138fcd5
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
