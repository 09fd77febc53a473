apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubernetes.io/ingress-bandwidth: "1"
    creationTimestamp: "2026-12-25T09:34:28Z"
    generation: 1
    name: network-not-ready
    namespace: patched-network-not-ready-kl7k5t
    uid: 52d6f7f9-1c7d-49bd-8c15-e46a397b1504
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
        name: kube-api-access-kg46z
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
    - name: kube-api-access-kg46z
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
      lastTransitionTime: "2026-12-25T09:34:28Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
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
        name: kube-api-access-kg46z
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:28Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:28Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-kl7k5t
    resourceVersion: "5748"
    uid: 52d6f7f9-1c7d-49bd-8c15-e46a397b1504
  kind: Event
  lastTimestamp: "2026-12-25T09:34:28Z"
  message: Successfully assigned patched-network-not-ready-kl7k5t/network-not-ready
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    name: network-not-ready.18f4756e76e97c5b
    namespace: patched-network-not-ready-kl7k5t
    uid: 45d31967-ca9e-426b-8579-83d691cd8b4d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-kl7k5t
    resourceVersion: "5751"
    uid: 52d6f7f9-1c7d-49bd-8c15-e46a397b1504
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "d674c12e888fbd57c67f19d3f80c309030e89bfa0a0fd62ac91ee690ce555c2f":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: network-not-ready.18f4756e9eec1b33
    namespace: patched-network-not-ready-kl7k5t
    uid: e0d98c8f-795e-4797-bda6-8d28d55dfa47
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
  firstTimestamp: "2026-12-25T09:34:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-kl7k5t
    resourceVersion: "5751"
    uid: 52d6f7f9-1c7d-49bd-8c15-e46a397b1504
  kind: Event
  lastTimestamp: "2026-12-25T09:34:40Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "20c75a8637f4f2ddf79eac50e8c66372425e3d359433e3a462b60d848c6dcd8d":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:40Z"
    name: network-not-ready.18f4757153768b9f
    namespace: patched-network-not-ready-kl7k5t
    uid: f6aaac0c-9f85-4ed4-a778-16643eaecca1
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
  firstTimestamp: "2026-12-25T09:34:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-kl7k5t
    resourceVersion: "5751"
    uid: 52d6f7f9-1c7d-49bd-8c15-e46a397b1504
  kind: Event
  lastTimestamp: "2026-12-25T09:34:51Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "69555ec2f53843cf187afeb07c30796b70378b17d213458b323bf4c5cd4ae2c0":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:51Z"
    name: network-not-ready.18f47573e2b2a3b0
    namespace: patched-network-not-ready-kl7k5t
    uid: 4a08ec94-ef98-4616-b30f-7a77ddf38698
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
  firstTimestamp: "2026-12-25T09:35:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: network-not-ready
    namespace: patched-network-not-ready-kl7k5t
    resourceVersion: "5751"
    uid: 52d6f7f9-1c7d-49bd-8c15-e46a397b1504
  kind: Event
  lastTimestamp: "2026-12-25T09:35:06Z"
  message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed
    to setup network for sandbox "afacefd56314f646b43476c81a63ccbfa78e464ba1fd780c78a0ebd45a3d8d93":
    get cni namespace options: reading pod bandwidth annotations: resource is unreasonably
    small (< 1kbit)'
  metadata:
    creationTimestamp: "2026-12-25T09:35:06Z"
    name: network-not-ready.18f4757760dbf2f7
    namespace: patched-network-not-ready-kl7k5t
    uid: b800993d-b4d9-45ee-8016-61a75e83fae4
  reason: FailedCreatePodSandBox
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
