apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/ingress-bandwidth: "1"
    creationTimestamp: "2026-12-25T08:35:20Z"
    generation: 1
    name: network-not-ready
    namespace: patched-network-not-ready-7dfl95
    uid: 07a5bf27-8f78-4ff0-8639-c1e9e193a34a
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
        name: kube-api-access-9sl9p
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
    - name: kube-api-access-9sl9p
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
      lastTransitionTime: "2026-12-25T08:35:21Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:20Z"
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
        name: kube-api-access-9sl9p
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-7dfl95
    resourceVersion: "37687"
    uid: 07a5bf27-8f78-4ff0-8639-c1e9e193a34a
  kind: Event
  lastTimestamp: "2026-12-25T08:35:20Z"
  message: Successfully assigned patched-network-not-ready-7dfl95/network-not-ready
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: network-not-ready.18f472347a142783
    namespace: patched-network-not-ready-7dfl95
    uid: 522a03a2-3b33-4fb1-a974-8fa41770c0b5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-7dfl95
    resourceVersion: "37689"
    uid: 07a5bf27-8f78-4ff0-8639-c1e9e193a34a
  kind: Event
  lastTimestamp: "2026-12-25T08:35:22Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "990934c79bf2b74ec05d8cb51412caa6632de29bdbafa78e7db7217509becdb0":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:35:28Z"
    name: network-not-ready.18f47234baf7e89f
    namespace: patched-network-not-ready-7dfl95
    uid: 0fd14806-967d-4d37-bc1e-efcbe6a1f719
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-7dfl95
    resourceVersion: "37689"
    uid: 07a5bf27-8f78-4ff0-8639-c1e9e193a34a
  kind: Event
  lastTimestamp: "2026-12-25T08:35:33Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "d081b627b586750fa0a83d3da9f60177700fd9dfafe1864b2c5bb77e90369489":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:35:38Z"
    name: network-not-ready.18f472377d646bec
    namespace: patched-network-not-ready-7dfl95
    uid: 4a117f5f-da8d-4716-b1bc-3543a285444b
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-7dfl95
    resourceVersion: "37689"
    uid: 07a5bf27-8f78-4ff0-8639-c1e9e193a34a
  kind: Event
  lastTimestamp: "2026-12-25T08:35:46Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "f1d84cfb3e29a04d1c7feb4f7540e2e366ced7e5fabc026578b983f9ad833080":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: network-not-ready.18f4723a85d7af0d
    namespace: patched-network-not-ready-7dfl95
    uid: bc4d1d98-3099-4e78-b521-21f70abd12f9
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:36:00Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-7dfl95
    resourceVersion: "37689"
    uid: 07a5bf27-8f78-4ff0-8639-c1e9e193a34a
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "890d7ed1359ecd04945e535018a0caaf6c96b376de4a04e173749acd0045c6f1":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T08:36:01Z"
    name: network-not-ready.18f4723db9bfeef8
    namespace: patched-network-not-ready-7dfl95
    uid: bab06dda-a7c4-460c-91a0-94dc9452bd89
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
