apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    generation: 1
    name: host-path-missing
    namespace: patched-host-path-missing-f9dbj6
    uid: 326a00f1-19c8-4518-93ef-22dc51a76da2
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
        name: kube-api-access-stxj9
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
    - hostPath:
        path: /srv/absent
        type: Directory
      name: data
    - name: kube-api-access-stxj9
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
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: volume "data" needs the directory "/srv/absent", which does not exist
        on the node
      observedGeneration: 1
      reason: HostPathUnavailable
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
          message: volume "data" needs the directory "/srv/absent", which does not
            exist on the node
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-stxj9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-missing
    namespace: patched-host-path-missing-f9dbj6
    resourceVersion: "37477"
    uid: 326a00f1-19c8-4518-93ef-22dc51a76da2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: 'HostPathUnavailable: volume "data" needs the directory "/srv/absent",
    which does not exist on the node'
  metadata:
    creationTimestamp: "2026-12-25T08:35:13Z"
    name: host-path-missing.18f47232b3f8c32e
    namespace: patched-host-path-missing-f9dbj6
    uid: a57e6fbf-71ff-433c-a725-f05b448c6acf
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
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-missing
    namespace: patched-host-path-missing-f9dbj6
    resourceVersion: "37466"
    uid: 326a00f1-19c8-4518-93ef-22dc51a76da2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: Successfully assigned patched-host-path-missing-f9dbj6/host-path-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    name: host-path-missing.18f47232a17a54b9
    namespace: patched-host-path-missing-f9dbj6
    uid: 9b416a7e-3490-4e8d-8dee-370a5c001648
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-missing
    namespace: patched-host-path-missing-f9dbj6
    resourceVersion: "37477"
    uid: 326a00f1-19c8-4518-93ef-22dc51a76da2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed,
    /srv/absent is not a directory, unable to determine its type: path "/srv/absent"
    does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:16Z"
    name: host-path-missing.18f47232b41827bf
    namespace: patched-host-path-missing-f9dbj6
    uid: d7eca7a0-f717-4d66-9fbc-2cab00a032ea
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
