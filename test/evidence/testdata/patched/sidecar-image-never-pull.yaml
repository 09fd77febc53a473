apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    generation: 1
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-x5sbdp
    uid: 4e2f73ed-e64f-4ac6-bcaf-9b68f9f15555
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-z5shm
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sleep
      - "3600"
      image: busybox:absent
      imagePullPolicy: Never
      name: proxy
      resources: {}
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-z5shm
        readOnly: true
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
    - name: kube-api-access-z5shm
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
      lastTransitionTime: "2026-12-25T08:12:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:14Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:14Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:14Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:26Z"
      message: container "proxy" needs image "busybox:absent", which is not available
        on the node, and its pull policy is Never
      observedGeneration: 1
      reason: ImageNotPresent
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-z5shm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - image: busybox:absent
      imageID: ""
      lastState: {}
      name: proxy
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
        name: kube-api-access-z5shm
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.240
    podIPs:
    - ip: 10.244.2.240
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-x5sbdp
    resourceVersion: "14603"
    uid: 4e2f73ed-e64f-4ac6-bcaf-9b68f9f15555
  kind: Event
  lastTimestamp: "2026-12-25T08:12:13Z"
  message: Successfully assigned patched-sidecar-image-never-pull-x5sbdp/sidecar-image-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    name: sidecar-image-never-pull.18f470f1870f6ed7
    namespace: patched-sidecar-image-never-pull-x5sbdp
    uid: 8a6433e6-c6a7-4962-8f5d-98299572ed56
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-x5sbdp
    resourceVersion: "14614"
    uid: 4e2f73ed-e64f-4ac6-bcaf-9b68f9f15555
  kind: Event
  lastTimestamp: "2026-12-25T08:12:26Z"
  message: 'ImageNotPresent: container "proxy" needs image "busybox:absent", which
    is not available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T08:12:26Z"
    name: sidecar-image-never-pull.18f470f471a288d4
    namespace: patched-sidecar-image-never-pull-x5sbdp
    uid: bd938fad-5e89-424d-820b-cf9e50cfa400
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-x5sbdp
    resourceVersion: "14614"
    uid: 4e2f73ed-e64f-4ac6-bcaf-9b68f9f15555
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sidecar-image-never-pull.18f470f471a0502b
    namespace: patched-sidecar-image-never-pull-x5sbdp
    uid: 035a81d9-f584-47ef-8762-c20f9c42d99e
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-x5sbdp
    resourceVersion: "14614"
    uid: 4e2f73ed-e64f-4ac6-bcaf-9b68f9f15555
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sidecar-image-never-pull.18f470f471a3393a
    namespace: patched-sidecar-image-never-pull-x5sbdp
    uid: da251da1-0b76-4268-9f02-8ae51d45eb3f
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
