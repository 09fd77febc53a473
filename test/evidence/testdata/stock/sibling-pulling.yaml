apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    generation: 1
    name: sibling-pulling
    namespace: stock-sibling-pulling-8hqbjc
    uid: 516c5f0e-12ad-452b-b6fa-a375f2fc19e7
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: search
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f28z5
        readOnly: true
    - command:
      - sleep
      - "3600"
      image: registry.test/slow/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f28z5
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-f28z5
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
      lastTransitionTime: "2026-12-25T08:34:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f28z5
        readOnly: true
        recursiveReadOnly: Disabled
    - image: registry.test/slow/busybox:1.36
      imageID: ""
      lastState: {}
      name: web
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f28z5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: stock-sibling-pulling-8hqbjc
    resourceVersion: "36543"
    uid: 516c5f0e-12ad-452b-b6fa-a375f2fc19e7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:23Z"
  message: Successfully assigned stock-sibling-pulling-8hqbjc/sibling-pulling to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    name: sibling-pulling.18f472270055a64a
    namespace: stock-sibling-pulling-8hqbjc
    uid: 559ad913-ed73-4f63-b8c0-115b62d8164d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: stock-sibling-pulling-8hqbjc
    resourceVersion: "36546"
    uid: 516c5f0e-12ad-452b-b6fa-a375f2fc19e7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:27Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sibling-pulling.18f47227ec3d2abe
    namespace: stock-sibling-pulling-8hqbjc
    uid: c149517d-54aa-4a4b-b754-5f7232dff239
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: stock-sibling-pulling-8hqbjc
    resourceVersion: "36546"
    uid: 516c5f0e-12ad-452b-b6fa-a375f2fc19e7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:27Z"
  message: 'Error: secret "search" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sibling-pulling.18f47227ec436b9b
    namespace: stock-sibling-pulling-8hqbjc
    uid: 774c75c8-eb32-42c1-b1ce-9d4056b306ec
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-pulling
    namespace: stock-sibling-pulling-8hqbjc
    resourceVersion: "36546"
    uid: 516c5f0e-12ad-452b-b6fa-a375f2fc19e7
  kind: Event
  lastTimestamp: "2026-12-25T08:34:27Z"
  message: Pulling image "registry.test/slow/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sibling-pulling.18f47227ecd3c80c
    namespace: stock-sibling-pulling-8hqbjc
    uid: 77aabbcc-a20f-4378-8e5d-b6b083e8727a
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
