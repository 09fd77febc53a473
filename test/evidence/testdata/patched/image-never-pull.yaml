apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    generation: 1
    name: image-never-pull
    namespace: patched-image-never-pull-t29lmx
    uid: 47459d65-3a71-4182-aa4b-8ebb280de976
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
        name: kube-api-access-7zclh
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
    - name: kube-api-access-7zclh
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
      lastTransitionTime: "2026-12-25T08:35:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:14Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:16Z"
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
        name: kube-api-access-7zclh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.207
    podIPs:
    - ip: 10.244.2.207
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-t29lmx
    resourceVersion: "37510"
    uid: 47459d65-3a71-4182-aa4b-8ebb280de976
  kind: Event
  lastTimestamp: "2026-12-25T08:35:14Z"
  message: Successfully assigned patched-image-never-pull-t29lmx/image-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: image-never-pull.18f47233160a2ca1
    namespace: patched-image-never-pull-t29lmx
    uid: 712f3da7-3e03-424a-bbfa-6b8d0a325337
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-t29lmx
    resourceVersion: "37516"
    uid: 47459d65-3a71-4182-aa4b-8ebb280de976
  kind: Event
  lastTimestamp: "2026-12-25T08:35:16Z"
  message: 'ImageNotPresent: container "main" needs image "busybox:absent", which
    is not available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T08:35:16Z"
    name: image-never-pull.18f4723367ee3c72
    namespace: patched-image-never-pull-t29lmx
    uid: 549e6bda-6e8a-4342-b495-4a68c8f64773
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-t29lmx
    resourceVersion: "37516"
    uid: 47459d65-3a71-4182-aa4b-8ebb280de976
  kind: Event
  lastTimestamp: "2026-12-25T08:36:05Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: image-never-pull.18f4723367e4e9cc
    namespace: patched-image-never-pull-t29lmx
    uid: 0181ef0d-e430-444e-9c1d-f3501c5906a4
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
  firstTimestamp: "2026-12-25T08:35:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: patched-image-never-pull-t29lmx
    resourceVersion: "37516"
    uid: 47459d65-3a71-4182-aa4b-8ebb280de976
  kind: Event
  lastTimestamp: "2026-12-25T08:36:05Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: image-never-pull.18f4723367f9de40
    namespace: patched-image-never-pull-t29lmx
    uid: 0b716917-8af7-46f0-a64c-b07e0da7ed6f
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
