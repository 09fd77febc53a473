apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    generation: 1
    name: image-never-pull
    namespace: patched-image-never-pull-q2zmts
    uid: 91fba9aa-ca25-4618-9334-0c7a7de5320f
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
        name: kube-api-access-l2kd5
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
    - name: kube-api-access-l2kd5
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
      lastTransitionTime: "2026-12-25T09:34:24Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:23Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:22Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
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
        name: kube-api-access-l2kd5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.72
    podIPs:
    - ip: 10.244.1.72
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q2zmts
    resourceVersion: "5584"
    uid: 91fba9aa-ca25-4618-9334-0c7a7de5320f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:23Z"
  message: Successfully assigned patched-image-never-pull-q2zmts/image-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:23Z"
    name: image-never-pull.18f4756d2dd22eb3
    namespace: patched-image-never-pull-q2zmts
    uid: 382c26e1-d2e2-4224-ab7e-fb6ea59070a5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q2zmts
    resourceVersion: "5587"
    uid: 91fba9aa-ca25-4618-9334-0c7a7de5320f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: 'ImageNotPresent: container "main" needs image "busybox:absent", which
    is not available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: image-never-pull.18f4756d8d1ec7cc
    namespace: patched-image-never-pull-q2zmts
    uid: c66f53e2-896f-4bdf-b7b2-bd1c5e9f1995
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q2zmts
    resourceVersion: "5587"
    uid: 91fba9aa-ca25-4618-9334-0c7a7de5320f
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: image-never-pull.18f4756d8d049905
    namespace: patched-image-never-pull-q2zmts
    uid: 18162ea4-37eb-42c5-b21e-7414590ed924
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-q2zmts
    resourceVersion: "5587"
    uid: 91fba9aa-ca25-4618-9334-0c7a7de5320f
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: image-never-pull.18f4756d8d280208
    namespace: patched-image-never-pull-q2zmts
    uid: 23f46c06-e953-4312-ab52-e0337b398feb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
