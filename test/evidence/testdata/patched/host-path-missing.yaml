apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    generation: 1
    name: host-path-missing
    namespace: patched-host-path-missing-v22q95
    uid: 1ae2550f-ada2-4b50-b6eb-584651d863cd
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
        name: kube-api-access-vkqmf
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
    - name: kube-api-access-vkqmf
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
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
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
        name: kube-api-access-vkqmf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-missing
    namespace: patched-host-path-missing-v22q95
    resourceVersion: "5544"
    uid: 1ae2550f-ada2-4b50-b6eb-584651d863cd
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: 'HostPathUnavailable: volume "data" needs the directory "/srv/absent",
    which does not exist on the node'
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: host-path-missing.18f4756ce932bdbe
    namespace: patched-host-path-missing-v22q95
    uid: 12d1a7cb-76c7-498c-943a-61de2c1a5e33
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
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-missing
    namespace: patched-host-path-missing-v22q95
    resourceVersion: "5533"
    uid: 1ae2550f-ada2-4b50-b6eb-584651d863cd
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: Successfully assigned patched-host-path-missing-v22q95/host-path-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: host-path-missing.18f4756cde20e6ca
    namespace: patched-host-path-missing-v22q95
    uid: c89fd097-ce18-463c-8f04-0cffbaf63df2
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
    name: host-path-missing
    namespace: patched-host-path-missing-v22q95
    resourceVersion: "5544"
    uid: 1ae2550f-ada2-4b50-b6eb-584651d863cd
  kind: Event
  lastTimestamp: "2026-12-25T09:34:53Z"
  message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed,
    /srv/absent is not a directory, unable to determine its type: path "/srv/absent"
    does not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    name: host-path-missing.18f4756ce933ac93
    namespace: patched-host-path-missing-v22q95
    uid: f0079d6f-079c-4a33-a8a7-05024d6f7913
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
