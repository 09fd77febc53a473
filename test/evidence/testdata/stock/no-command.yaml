apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    generation: 1
    name: no-command
    namespace: stock-no-command-rdzhdh
    uid: 801997be-338e-4d5f-ae6d-d3bd616ced0a
  spec:
    containers:
    - image: podstartup.test/no-command:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dsndq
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
    - name: kube-api-access-dsndq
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
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:40Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: podstartup.test/no-command:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to generate container "d1d8ec95635e8f60a06512da55152d1236d2cb092d2bf4e741db00716ea563a1"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dsndq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.47
    podIPs:
    - ip: 10.244.0.47
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: stock-no-command-rdzhdh
    resourceVersion: "1227"
    uid: 801997be-338e-4d5f-ae6d-d3bd616ced0a
  kind: Event
  lastTimestamp: "2026-12-26T10:30:40Z"
  message: Successfully assigned stock-no-command-rdzhdh/no-command to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: no-command.18f4c7141e911b15
    namespace: stock-no-command-rdzhdh
    uid: c5dd144e-0a87-402c-a93d-abdc6d77d7fa
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-rdzhdh
    resourceVersion: "1228"
    uid: 801997be-338e-4d5f-ae6d-d3bd616ced0a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:09Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: no-command.18f4c7146c0bb563
    namespace: stock-no-command-rdzhdh
    uid: 83db320d-555c-40f9-b6db-72b034222302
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
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-rdzhdh
    resourceVersion: "1228"
    uid: 801997be-338e-4d5f-ae6d-d3bd616ced0a
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: 'Error: failed to generate container "46259444c7804f52383f96086752f81b5fea29736cf4d8f6ef35e2998ad5ca41"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: no-command.18f4c7146e7e9aec
    namespace: stock-no-command-rdzhdh
    uid: fc2e0bbd-8323-473f-83fd-c45b34c287b0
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
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-rdzhdh
    resourceVersion: "1228"
    uid: 801997be-338e-4d5f-ae6d-d3bd616ced0a
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: 'Error: failed to generate container "148099ab7b9eba3fa910547f1a8112f95addfa70b2059ffddebc078f88b3e703"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: no-command.18f4c71488059049
    namespace: stock-no-command-rdzhdh
    uid: c64992d2-902e-4a78-9625-d756b846b2d7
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
  firstTimestamp: "2026-12-26T10:30:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-rdzhdh
    resourceVersion: "1228"
    uid: 801997be-338e-4d5f-ae6d-d3bd616ced0a
  kind: Event
  lastTimestamp: "2026-12-26T10:30:57Z"
  message: 'Error: failed to generate container "d1d8ec95635e8f60a06512da55152d1236d2cb092d2bf4e741db00716ea563a1"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:30:57Z"
    name: no-command.18f4c717fd767bf4
    namespace: stock-no-command-rdzhdh
    uid: 8f4eac87-1fa3-432d-9788-f57146595bfc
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
  firstTimestamp: "2026-12-26T10:31:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-rdzhdh
    resourceVersion: "1228"
    uid: 801997be-338e-4d5f-ae6d-d3bd616ced0a
  kind: Event
  lastTimestamp: "2026-12-26T10:31:09Z"
  message: 'Error: failed to generate container "05ec6969b1c66f1e56d41389fa6dc9e6aca09d59172e66cd0100d9bab6c568f6"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-26T10:31:09Z"
    name: no-command.18f4c71ac89bdabe
    namespace: stock-no-command-rdzhdh
    uid: 87ac9a58-903b-4e4b-bcb7-8a7878b2b40a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
