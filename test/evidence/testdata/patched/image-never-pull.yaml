apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:53Z"
    generation: 1
    name: image-never-pull
    namespace: patched-image-never-pull-q4r84x
    uid: 2413fa40-420b-44e3-9776-1c5a0d3011a3
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:absent
      imagePullPolicy: Never
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sm4cg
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
    - name: kube-api-access-sm4cg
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
      lastTransitionTime: "2026-12-25T08:11:59Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:53Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:53Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:53Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:53Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:59Z"
      message: container "main" needs image "busybox:absent", which is not available
        on the node, and its pull policy is Never
      observedGeneration: 1
      reason: ImageNotPresent
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: busybox:absent
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Container image "busybox:absent" is not present with pull policy
            of Never
          reason: ErrImageNeverPull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sm4cg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.205
    podIPs:
    - ip: 10.244.2.205
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:53Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q4r84x
    resourceVersion: "14174"
    uid: 2413fa40-420b-44e3-9776-1c5a0d3011a3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: Successfully assigned patched-image-never-pull-q4r84x/image-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:55Z"
    name: image-never-pull.18f470ecef0c9b29
    namespace: patched-image-never-pull-q4r84x
    uid: 96da51e9-7de0-4afb-95d7-b50bd3ab6da3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q4r84x
    resourceVersion: "14182"
    uid: 2413fa40-420b-44e3-9776-1c5a0d3011a3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:59Z"
  message: 'ImageNotPresent: container "main" needs image "busybox:absent", which
    is not available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T08:11:59Z"
    name: image-never-pull.18f470ee274ee441
    namespace: patched-image-never-pull-q4r84x
    uid: 3a3bdf5f-7d9a-4e81-baec-c38b9f06791e
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q4r84x
    resourceVersion: "14182"
    uid: 2413fa40-420b-44e3-9776-1c5a0d3011a3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: 'MountVolume.SetUp failed for volume "kube-api-access-sm4cg" : failed to
    fetch token: serviceaccounts "default" is forbidden: User "system:node:podstartup-test-worker"
    cannot create resource "serviceaccounts/token" in API group "" in the namespace
    "patched-image-never-pull-q4r84x": node: no relationship found between node ''podstartup-test-worker''
    and this object'
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: image-never-pull.18f470ecfd96cfc5
    namespace: patched-image-never-pull-q4r84x
    uid: eefa281c-a2f5-4879-b3b0-1018ffd47321
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q4r84x
    resourceVersion: "14182"
    uid: 2413fa40-420b-44e3-9776-1c5a0d3011a3
  kind: Event
  lastTimestamp: "2026-12-25T08:12:52Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-never-pull.18f470ee274d6773
    namespace: patched-image-never-pull-q4r84x
    uid: 29d9583b-41fe-41b4-a588-6f68d790c70f
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q4r84x
    resourceVersion: "14182"
    uid: 2413fa40-420b-44e3-9776-1c5a0d3011a3
  kind: Event
  lastTimestamp: "2026-12-25T08:12:52Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-never-pull.18f470ee274f77e5
    namespace: patched-image-never-pull-q4r84x
    uid: 78c3c377-e8c4-448a-9083-bbea5c68d3ed
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
