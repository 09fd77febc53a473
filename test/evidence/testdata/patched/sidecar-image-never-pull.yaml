apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    generation: 1
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-vl4hgr
    uid: 06478eb8-ce84-42c7-956f-e28148647137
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
        name: kube-api-access-jj72s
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
        name: kube-api-access-jj72s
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
    - name: kube-api-access-jj72s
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
      lastTransitionTime: "2026-12-25T08:35:45Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:46Z"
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
        name: kube-api-access-jj72s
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
        name: kube-api-access-jj72s
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.242
    podIPs:
    - ip: 10.244.2.242
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-vl4hgr
    resourceVersion: "38290"
    uid: 06478eb8-ce84-42c7-956f-e28148647137
  kind: Event
  lastTimestamp: "2026-12-25T08:35:42Z"
  message: Successfully assigned patched-sidecar-image-never-pull-vl4hgr/sidecar-image-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: sidecar-image-never-pull.18f472397489c6c1
    namespace: patched-sidecar-image-never-pull-vl4hgr
    uid: 87189467-2997-4032-8ac8-35a5e8f9bf47
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-vl4hgr
    resourceVersion: "38293"
    uid: 06478eb8-ce84-42c7-956f-e28148647137
  kind: Event
  lastTimestamp: "2026-12-25T08:35:46Z"
  message: 'ImageNotPresent: container "proxy" needs image "busybox:absent", which
    is not available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T08:35:46Z"
    name: sidecar-image-never-pull.18f4723a504cebb1
    namespace: patched-sidecar-image-never-pull-vl4hgr
    uid: af1e7397-c7ac-4613-a161-1cee8df649b3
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
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-vl4hgr
    resourceVersion: "38293"
    uid: 06478eb8-ce84-42c7-956f-e28148647137
  kind: Event
  lastTimestamp: "2026-12-25T08:36:11Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sidecar-image-never-pull.18f4723a503d4263
    namespace: patched-sidecar-image-never-pull-vl4hgr
    uid: 9cf60ed4-97c1-4037-b701-d70b859891d6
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
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-vl4hgr
    resourceVersion: "38293"
    uid: 06478eb8-ce84-42c7-956f-e28148647137
  kind: Event
  lastTimestamp: "2026-12-25T08:36:11Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sidecar-image-never-pull.18f4723a504e806f
    namespace: patched-sidecar-image-never-pull-vl4hgr
    uid: 073fc27e-1bb9-4862-9947-ea95d0fe40a1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
