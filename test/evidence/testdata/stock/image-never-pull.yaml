apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:06Z"
    generation: 1
    name: image-never-pull
    namespace: stock-image-never-pull-tz9vt9
    uid: dc7de95b-f922-4944-95b6-f4e3c1b7ac52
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
        name: kube-api-access-27h69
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
    - name: kube-api-access-27h69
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
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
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
        name: kube-api-access-27h69
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.171
    podIPs:
    - ip: 10.244.0.171
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:07Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: stock-image-never-pull-tz9vt9
    resourceVersion: "35828"
    uid: dc7de95b-f922-4944-95b6-f4e3c1b7ac52
  kind: Event
  lastTimestamp: "2026-12-25T08:34:07Z"
  message: Successfully assigned stock-image-never-pull-tz9vt9/image-never-pull to
    podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:08Z"
    name: image-never-pull.18f4722354c552c1
    namespace: stock-image-never-pull-tz9vt9
    uid: 0242bab2-e97f-4f32-b086-d9e65f3a215e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: stock-image-never-pull-tz9vt9
    resourceVersion: "35832"
    uid: dc7de95b-f922-4944-95b6-f4e3c1b7ac52
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-never-pull.18f47224eaaca1c1
    namespace: stock-image-never-pull-tz9vt9
    uid: 8533c648-bea9-4b88-82bd-a61da5a0e7e9
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: stock-image-never-pull-tz9vt9
    resourceVersion: "35832"
    uid: dc7de95b-f922-4944-95b6-f4e3c1b7ac52
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-never-pull.18f47224eaad2818
    namespace: stock-image-never-pull-tz9vt9
    uid: 40cfecea-f85e-4e39-b6d0-bf1e32cb5033
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
