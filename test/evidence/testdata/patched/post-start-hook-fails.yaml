apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    generation: 1
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-8wr5n9
    uid: 0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3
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
        name: kube-api-access-nkzc9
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
    - name: kube-api-access-nkzc9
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
      lastTransitionTime: "2026-12-25T09:34:30Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8b9af23a4bf969d670ad2598662cfa726aacba9bc875899e1ae7e8a911a1ea5c
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://8b9af23a4bf969d670ad2598662cfa726aacba9bc875899e1ae7e8a911a1ea5c
          exitCode: 137
          finishedAt: "2026-12-25T09:34:55Z"
          reason: Error
          startedAt: "2026-12-25T09:34:52Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        waiting:
          message: back-off 20s restarting failed container=main pod=post-start-hook-fails_patched-post-start-hook-fails-8wr5n9(0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3)
          reason: CrashLoopBackOff
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-nkzc9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.85
    podIPs:
    - ip: 10.244.1.85
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:34:29Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-8wr5n9
    resourceVersion: "5778"
    uid: 0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: Successfully assigned patched-post-start-hook-fails-8wr5n9/post-start-hook-fails
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: post-start-hook-fails.18f4756eab9670d2
    namespace: patched-post-start-hook-fails-8wr5n9
    uid: 160ed287-933b-49fa-b950-ff13a9e2160c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-8wr5n9
    resourceVersion: "5787"
    uid: 0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: post-start-hook-fails.18f4756f04dfa6c3
    namespace: patched-post-start-hook-fails-8wr5n9
    uid: 28a8c81a-7329-4e74-b8f6-69ed283a0eaa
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
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-8wr5n9
    resourceVersion: "5787"
    uid: 0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: post-start-hook-fails.18f4756f0953138c
    namespace: patched-post-start-hook-fails-8wr5n9
    uid: fee7fcc8-fd43-45a6-adbf-2471d69d95f0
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
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-8wr5n9
    resourceVersion: "5787"
    uid: 0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: post-start-hook-fails.18f4756f1d8bf234
    namespace: patched-post-start-hook-fails-8wr5n9
    uid: 41c834c7-9ae5-4fbc-8d54-c94b6b473f72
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
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-8wr5n9
    resourceVersion: "5787"
    uid: 0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:53Z"
  message: PostStartHook failed
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: post-start-hook-fails.18f4756f2f8ceec4
    namespace: patched-post-start-hook-fails-8wr5n9
    uid: 6dabcd3b-5562-4044-8866-edf64908be50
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
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-8wr5n9
    resourceVersion: "5787"
    uid: 0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:53Z"
  message: FailedPostStartHook
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: post-start-hook-fails.18f4756f2f905548
    namespace: patched-post-start-hook-fails-8wr5n9
    uid: 7ddc7da4-6bc2-47c6-97fd-5dac3307d7b8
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
  firstTimestamp: "2026-12-25T09:34:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: post-start-hook-fails
    namespace: patched-post-start-hook-fails-8wr5n9
    resourceVersion: "5787"
    uid: 0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:57Z"
  message: Back-off restarting failed container main in pod post-start-hook-fails_patched-post-start-hook-fails-8wr5n9(0d37b3e3-f350-4b8f-b76f-3a9fa54f6bb3)
  metadata:
    creationTimestamp: "2026-12-25T09:34:40Z"
    name: post-start-hook-fails.18f475715ba9dea4
    namespace: patched-post-start-hook-fails-8wr5n9
    uid: 47b69964-2e64-4c21-bddc-0e1fe90515e4
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
