apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:04Z"
    generation: 1
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-bnl688
    uid: 66eb4699-af6e-4c51-9a62-38ae6caa2ff8
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      lifecycle:
        postStart:
          exec:
            command:
            - "false"
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4qk2l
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
    terminationGracePeriodSeconds: 1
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
    - name: kube-api-access-4qk2l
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
      lastTransitionTime: "2026-12-25T08:12:10Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:04Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e70180c35a88858c3976e6b65f69bf8ae5fc0cbf733b95b7545c426810fc13b1
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://e70180c35a88858c3976e6b65f69bf8ae5fc0cbf733b95b7545c426810fc13b1
          exitCode: 137
          finishedAt: "2026-12-25T08:12:43Z"
          reason: Error
          startedAt: "2026-12-25T08:12:40Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=main pod=post-start-hook-fails_patched-post-start-hook-fails-bnl688(66eb4699-af6e-4c51-9a62-38ae6caa2ff8)
          reason: CrashLoopBackOff
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4qk2l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.217
    podIPs:
    - ip: 10.244.2.217
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:12:05Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:04Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-bnl688
    resourceVersion: "14327"
    uid: 66eb4699-af6e-4c51-9a62-38ae6caa2ff8
  kind: Event
  lastTimestamp: "2026-12-25T08:12:04Z"
  message: Successfully assigned patched-post-start-hook-fails-bnl688/post-start-hook-fails
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:06Z"
    name: post-start-hook-fails.18f470ef70ba36d8
    namespace: patched-post-start-hook-fails-bnl688
    uid: 104f20e7-27cb-4086-8521-3488f358320f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-bnl688
    resourceVersion: "14332"
    uid: 66eb4699-af6e-4c51-9a62-38ae6caa2ff8
  kind: Event
  lastTimestamp: "2026-12-25T08:12:40Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:23Z"
    name: post-start-hook-fails.18f470f0d22b6559
    namespace: patched-post-start-hook-fails-bnl688
    uid: 5b963e6c-4f05-4375-96bb-f02013dac984
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-bnl688
    resourceVersion: "14332"
    uid: 66eb4699-af6e-4c51-9a62-38ae6caa2ff8
  kind: Event
  lastTimestamp: "2026-12-25T08:12:40Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:26Z"
    name: post-start-hook-fails.18f470f16d55c49e
    namespace: patched-post-start-hook-fails-bnl688
    uid: 3a4b3bac-f663-4ac7-a263-8d30ff0daee4
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-bnl688
    resourceVersion: "14332"
    uid: 66eb4699-af6e-4c51-9a62-38ae6caa2ff8
  kind: Event
  lastTimestamp: "2026-12-25T08:12:40Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:27Z"
    name: post-start-hook-fails.18f470f1ca8e1349
    namespace: patched-post-start-hook-fails-bnl688
    uid: 12bf40e6-9f0b-4c54-99ee-42703f7090df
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
  firstTimestamp: "2026-12-25T08:12:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-bnl688
    resourceVersion: "14332"
    uid: 66eb4699-af6e-4c51-9a62-38ae6caa2ff8
  kind: Event
  lastTimestamp: "2026-12-25T08:12:41Z"
  message: PostStartHook failed
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: post-start-hook-fails.18f470f20e01d076
    namespace: patched-post-start-hook-fails-bnl688
    uid: 6f8f0531-af8f-45f1-944d-49021a773e69
  reason: FailedPostStartHook
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-bnl688
    resourceVersion: "14332"
    uid: 66eb4699-af6e-4c51-9a62-38ae6caa2ff8
  kind: Event
  lastTimestamp: "2026-12-25T08:12:41Z"
  message: FailedPostStartHook
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: post-start-hook-fails.18f470f20e02115d
    namespace: patched-post-start-hook-fails-bnl688
    uid: e9b7a5de-f934-4ea1-8c88-57103e0b7e9f
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-bnl688
    resourceVersion: "14332"
    uid: 66eb4699-af6e-4c51-9a62-38ae6caa2ff8
  kind: Event
  lastTimestamp: "2026-12-25T08:12:44Z"
  message: Back-off restarting failed container main in pod post-start-hook-fails_patched-post-start-hook-fails-bnl688(66eb4699-af6e-4c51-9a62-38ae6caa2ff8)
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: post-start-hook-fails.18f470f569f2afd5
    namespace: patched-post-start-hook-fails-bnl688
    uid: c8d8eb0b-677f-48fb-abdb-bf80f222ba71
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
