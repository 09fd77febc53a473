apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    generation: 1
    name: field-ref-projected
    namespace: patched-field-ref-projected-bx7k78
    uid: 345a7ced-2762-4285-b4ae-81fa0baebfb1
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
      - mountPath: /mnt/limits
        name: limits
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9bmlk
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
    - name: limits
      projected:
        defaultMode: 420
        sources:
        - downwardAPI:
            items:
            - path: cpus
              resourceFieldRef:
                containerName: worker
                divisor: "0"
                resource: limits.cpu
    - name: kube-api-access-9bmlk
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
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: volume "limits" reads the resources of container "worker", which is
        not in this pod
      observedGeneration: 1
      reason: InvalidFieldReference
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
          message: volume "limits" reads the resources of container "worker", which
            is not in this pod
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/limits
        name: limits
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9bmlk
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-projected
    namespace: patched-field-ref-projected-bx7k78
    resourceVersion: "5495"
    uid: 345a7ced-2762-4285-b4ae-81fa0baebfb1
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Successfully assigned patched-field-ref-projected-bx7k78/field-ref-projected
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: field-ref-projected.18f4756caafcf6a8
    namespace: patched-field-ref-projected-bx7k78
    uid: ac9911c0-dc85-45e5-956b-ed7e5d332a75
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-projected
    namespace: patched-field-ref-projected-bx7k78
    resourceVersion: "5506"
    uid: 345a7ced-2762-4285-b4ae-81fa0baebfb1
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: 'MountVolume.SetUp failed for volume "limits" : container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: field-ref-projected.18f4756cb8d6cbb5
    namespace: patched-field-ref-projected-bx7k78
    uid: 900e38dc-ed43-4107-87e6-d51864375a67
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
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-projected
    namespace: patched-field-ref-projected-bx7k78
    resourceVersion: "5506"
    uid: 345a7ced-2762-4285-b4ae-81fa0baebfb1
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: 'InvalidFieldReference: volume "limits" reads the resources of container
    "worker", which is not in this pod'
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: field-ref-projected.18f4756cb8d66af6
    namespace: patched-field-ref-projected-bx7k78
    uid: 76883a41-7a9b-40f4-a3e3-5546ccb990df
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
