apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    generation: 1
    name: sidecar-image-never-pull
    namespace: stock-sidecar-image-never-pull-xzsfmx
    uid: a531ce27-bc69-487e-a500-eaaae8e1a3ab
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
        name: kube-api-access-slqpp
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
        name: kube-api-access-slqpp
        readOnly: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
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
    - name: kube-api-access-slqpp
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
      lastTransitionTime: "2026-12-25T09:33:46Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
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
        name: kube-api-access-slqpp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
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
        name: kube-api-access-slqpp
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.106
    podIPs:
    - ip: 10.244.0.106
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-image-never-pull
    namespace: stock-sidecar-image-never-pull-xzsfmx
    resourceVersion: "4716"
    uid: a531ce27-bc69-487e-a500-eaaae8e1a3ab
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: Successfully assigned stock-sidecar-image-never-pull-xzsfmx/sidecar-image-never-pull
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: sidecar-image-never-pull.18f47564383c01e0
    namespace: stock-sidecar-image-never-pull-xzsfmx
    uid: ffcc5328-31e7-40bf-bd95-efc90a56ac76
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-image-never-pull
    namespace: stock-sidecar-image-never-pull-xzsfmx
    resourceVersion: "4717"
    uid: a531ce27-bc69-487e-a500-eaaae8e1a3ab
  kind: Event
  lastTimestamp: "2026-12-25T09:34:11Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T09:33:47Z"
    name: sidecar-image-never-pull.18f47564c2aa7f15
    namespace: stock-sidecar-image-never-pull-xzsfmx
    uid: dc2f5a8d-6796-4cc0-99d5-7d2d9e4e7df2
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-image-never-pull
    namespace: stock-sidecar-image-never-pull-xzsfmx
    resourceVersion: "4717"
    uid: a531ce27-bc69-487e-a500-eaaae8e1a3ab
  kind: Event
  lastTimestamp: "2026-12-25T09:34:11Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T09:33:47Z"
    name: sidecar-image-never-pull.18f47564c2ab015b
    namespace: stock-sidecar-image-never-pull-xzsfmx
    uid: bf34168a-37dc-4786-b36e-932e7ef4095c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
