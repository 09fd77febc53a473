apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    generation: 1
    name: csi-driver-missing
    namespace: patched-csi-driver-missing-s7jd86
    uid: 7ffc0441-8f43-452b-95a8-f2df590158c2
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-scbgj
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
    - csi:
        driver: absent.csi.test
      name: data
    - name: kube-api-access-scbgj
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
      lastTransitionTime: "2026-12-25T08:35:11Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-scbgj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:11Z"
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: csi-driver-missing
    namespace: patched-csi-driver-missing-s7jd86
    resourceVersion: "37441"
    uid: 7ffc0441-8f43-452b-95a8-f2df590158c2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: 'MountVolume.SetUp failed for volume "data" : kubernetes.io/csi: mounter.SetUpAt
    failed to get CSI client: driver name absent.csi.test not found in the list of
    registered CSI drivers'
  metadata:
    creationTimestamp: "2026-12-25T08:35:11Z"
    name: csi-driver-missing.18f472324e20d3f1
    namespace: patched-csi-driver-missing-s7jd86
    uid: 43c56deb-b5cc-463c-b0db-d7839104b51f
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: csi-driver-missing
    namespace: patched-csi-driver-missing-s7jd86
    resourceVersion: "37438"
    uid: 7ffc0441-8f43-452b-95a8-f2df590158c2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:11Z"
  message: Successfully assigned patched-csi-driver-missing-s7jd86/csi-driver-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    name: csi-driver-missing.18f472324019ad65
    namespace: patched-csi-driver-missing-s7jd86
    uid: 02b606a8-34ee-4a8f-ac46-43c454ee2189
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
kind: List
metadata: {}
