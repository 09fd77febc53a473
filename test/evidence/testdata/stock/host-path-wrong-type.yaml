apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:02Z"
    generation: 1
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-fm22qf
    uid: da916e04-1289-4936-8c5f-a75594ca40f8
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
        name: kube-api-access-j9ghg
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
    - hostPath:
        path: /mnt
        type: File
      name: data
    - name: kube-api-access-j9ghg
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
      lastTransitionTime: "2026-12-25T08:34:03Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:03Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:02Z"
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
        name: kube-api-access-j9ghg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:03Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-fm22qf
    resourceVersion: "35753"
    uid: da916e04-1289-4936-8c5f-a75594ca40f8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:03Z"
  message: Successfully assigned stock-host-path-wrong-type-fm22qf/host-path-wrong-type
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:03Z"
    name: host-path-wrong-type.18f472225a49b580
    namespace: stock-host-path-wrong-type-fm22qf
    uid: 729cf3ea-c10c-4796-b532-1788cf0168a0
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-wrong-type
    namespace: stock-host-path-wrong-type-fm22qf
    resourceVersion: "35757"
    uid: da916e04-1289-4936-8c5f-a75594ca40f8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:35Z"
  message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed:
    /mnt is not a file, it''s a Directory'
  metadata:
    creationTimestamp: "2026-12-25T08:34:03Z"
    name: host-path-wrong-type.18f47222710d1dc8
    namespace: stock-host-path-wrong-type-fm22qf
    uid: c8687d83-6a64-4048-ac04-d6f7a3a6a520
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
