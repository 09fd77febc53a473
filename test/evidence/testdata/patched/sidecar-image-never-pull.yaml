apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    generation: 1
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-cb5bpw
    uid: 14f8b8f3-5016-4551-bd08-0428aa729c37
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
        name: kube-api-access-252kl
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
        name: kube-api-access-252kl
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
    - name: kube-api-access-252kl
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
      lastTransitionTime: "2026-12-25T09:34:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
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
        name: kube-api-access-252kl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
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
        name: kube-api-access-252kl
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.105
    podIPs:
    - ip: 10.244.1.105
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-cb5bpw
    resourceVersion: "6251"
    uid: 14f8b8f3-5016-4551-bd08-0428aa729c37
  kind: Event
  lastTimestamp: "2026-12-25T09:34:36Z"
  message: Successfully assigned patched-sidecar-image-never-pull-cb5bpw/sidecar-image-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: sidecar-image-never-pull.18f475703436faeb
    namespace: patched-sidecar-image-never-pull-cb5bpw
    uid: 5ac2d624-c01b-400e-83ce-0ce7c1849b31
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-cb5bpw
    resourceVersion: "6253"
    uid: 14f8b8f3-5016-4551-bd08-0428aa729c37
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: 'ImageNotPresent: container "proxy" needs image "busybox:absent", which
    is not available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sidecar-image-never-pull.18f475708cf5efbd
    namespace: patched-sidecar-image-never-pull-cb5bpw
    uid: 98ea6f17-a9f2-42d8-97f9-25b647e3a8f7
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
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-cb5bpw
    resourceVersion: "6253"
    uid: 14f8b8f3-5016-4551-bd08-0428aa729c37
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sidecar-image-never-pull.18f475708cf31cdd
    namespace: patched-sidecar-image-never-pull-cb5bpw
    uid: d23d8c8c-c4a5-4604-a78f-8eaf1bc0382e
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
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-image-never-pull
    namespace: patched-sidecar-image-never-pull-cb5bpw
    resourceVersion: "6253"
    uid: 14f8b8f3-5016-4551-bd08-0428aa729c37
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sidecar-image-never-pull.18f475708cf6f0af
    namespace: patched-sidecar-image-never-pull-cb5bpw
    uid: e7401d82-1f0f-423c-bfdc-7d0ecd3e6f9d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
