apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:03Z"
    generation: 1
    name: out-of-memory
    namespace: patched-out-of-memory-zxr5r7
    uid: 566745d5-bcc5-4639-9967-6ff876d8753d
  spec:
    containers:
    - command:
      - sh
      - -c
      - sleep 1; dd if=/dev/zero of=/dev/null bs=256M; sleep 4; exit 137
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-252tg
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
    - name: kube-api-access-252tg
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
    allocatedResources:
      memory: 32Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:49Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:49Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://1d1aec51afe028ba0ae8a63b25bae0260efbcff4eac5f63c3b2ae02248386073
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://ec0ac5b5eeac58c7accdc600f10082f9f0beaaee30a976152860007df0964eb7
          exitCode: 137
          finishedAt: "2026-12-25T08:12:31Z"
          reason: OOMKilled
          startedAt: "2026-12-25T08:12:26Z"
      name: main
      ready: false
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://1d1aec51afe028ba0ae8a63b25bae0260efbcff4eac5f63c3b2ae02248386073
          exitCode: 137
          finishedAt: "2026-12-25T08:12:49Z"
          reason: OOMKilled
          startedAt: "2026-12-25T08:12:44Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-252tg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.216
    podIPs:
    - ip: 10.244.2.216
    qosClass: Burstable
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    startTime: "2026-12-25T08:12:03Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-zxr5r7
    resourceVersion: "14307"
    uid: 566745d5-bcc5-4639-9967-6ff876d8753d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:03Z"
  message: Successfully assigned patched-out-of-memory-zxr5r7/out-of-memory to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:05Z"
    name: out-of-memory.18f470ef30760c6a
    namespace: patched-out-of-memory-zxr5r7
    uid: a9c57815-9c99-4a38-86bb-0fec0366e971
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-zxr5r7
    resourceVersion: "14318"
    uid: 566745d5-bcc5-4639-9967-6ff876d8753d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:43Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:22Z"
    name: out-of-memory.18f470f0566d16c2
    namespace: patched-out-of-memory-zxr5r7
    uid: b8f867a9-e788-4dd3-8792-3212479934c5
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
  firstTimestamp: "2026-12-25T08:12:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-zxr5r7
    resourceVersion: "14318"
    uid: 566745d5-bcc5-4639-9967-6ff876d8753d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:43Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:22Z"
    name: out-of-memory.18f470f07ee7e56d
    namespace: patched-out-of-memory-zxr5r7
    uid: cc452606-26e6-4930-b094-b5150afb5362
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
  firstTimestamp: "2026-12-25T08:12:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-zxr5r7
    resourceVersion: "14318"
    uid: 566745d5-bcc5-4639-9967-6ff876d8753d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:44Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:24Z"
    name: out-of-memory.18f470f0ffb08074
    namespace: patched-out-of-memory-zxr5r7
    uid: 78c70110-a4ea-4b79-aa10-7deda592cd77
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-zxr5r7
    resourceVersion: "14318"
    uid: 566745d5-bcc5-4639-9967-6ff876d8753d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:49Z"
  message: Back-off restarting failed container main in pod out-of-memory_patched-out-of-memory-zxr5r7(566745d5-bcc5-4639-9967-6ff876d8753d)
  metadata:
    creationTimestamp: "2026-12-25T08:12:32Z"
    name: out-of-memory.18f470f5e2088c52
    namespace: patched-out-of-memory-zxr5r7
    uid: dc42f7d5-19b9-42ba-941c-c5171291d2dd
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
