apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    generation: 1
    name: no-command
    namespace: stock-no-command-ncz6pl
    uid: 95a95da8-920d-4272-87a8-5f14941ba156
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
        name: kube-api-access-fx8r6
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
    - name: kube-api-access-fx8r6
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
      lastTransitionTime: "2026-12-25T08:34:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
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
          message: 'failed to generate container "c2cd2fee33646eb2b8e8b1f666417221c405900a6511efe35cb9f20db27130c1"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fx8r6
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.183
    podIPs:
    - ip: 10.244.0.183
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: stock-no-command-ncz6pl
    resourceVersion: "36083"
    uid: 95a95da8-920d-4272-87a8-5f14941ba156
  kind: Event
  lastTimestamp: "2026-12-25T08:34:14Z"
  message: Successfully assigned stock-no-command-ncz6pl/no-command to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: no-command.18f47225169b9956
    namespace: stock-no-command-ncz6pl
    uid: e19a4abe-6d2b-45c1-8b0c-96aa74898ea9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-ncz6pl
    resourceVersion: "36087"
    uid: 95a95da8-920d-4272-87a8-5f14941ba156
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: no-command.18f472256cb24be1
    namespace: stock-no-command-ncz6pl
    uid: 4c283f76-63c1-46de-9d07-28835c688697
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
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-ncz6pl
    resourceVersion: "36087"
    uid: 95a95da8-920d-4272-87a8-5f14941ba156
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error: failed to generate container "bcd3e480c1844ad061167ef5623ec932fb4030c017cced60f6d35a7f94202b81"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: no-command.18f472256e278b05
    namespace: stock-no-command-ncz6pl
    uid: 23df3c8f-42ef-4f48-ae8e-3cd8f1671ab2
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
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-ncz6pl
    resourceVersion: "36087"
    uid: 95a95da8-920d-4272-87a8-5f14941ba156
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: 'Error: failed to generate container "b233a64d3ecd2593236ea3a8a5ff60deb9daa2603ba96930293699d8e01c89fe"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: no-command.18f47225770e4897
    namespace: stock-no-command-ncz6pl
    uid: e484a3c4-0d79-4edd-b084-031ee94228df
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
  firstTimestamp: "2026-12-25T08:34:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-ncz6pl
    resourceVersion: "36087"
    uid: 95a95da8-920d-4272-87a8-5f14941ba156
  kind: Event
  lastTimestamp: "2026-12-25T08:34:29Z"
  message: 'Error: failed to generate container "51e62d745b0f1bcc7a811826414f07240a0afe658ccdb030531fcf7728233ee5"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:29Z"
    name: no-command.18f47228787eea8d
    namespace: stock-no-command-ncz6pl
    uid: 2683551d-fb6f-459a-a9e9-446b04a804fa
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
  firstTimestamp: "2026-12-25T08:34:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-ncz6pl
    resourceVersion: "36087"
    uid: 95a95da8-920d-4272-87a8-5f14941ba156
  kind: Event
  lastTimestamp: "2026-12-25T08:34:44Z"
  message: 'Error: failed to generate container "c2cd2fee33646eb2b8e8b1f666417221c405900a6511efe35cb9f20db27130c1"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:44Z"
    name: no-command.18f4722bf4300c67
    namespace: stock-no-command-ncz6pl
    uid: 4ea42481-a588-4b5f-a78a-ba830da6d701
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
  firstTimestamp: "2026-12-25T08:34:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-ncz6pl
    resourceVersion: "36087"
    uid: 95a95da8-920d-4272-87a8-5f14941ba156
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: 'Error: failed to generate container "3beaaf1b8f3dd5bb57a375c68b8d79694eb722b89e837b38954a4232fa2d82d0"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:34:55Z"
    name: no-command.18f4722e86fd9ff5
    namespace: stock-no-command-ncz6pl
    uid: ea31127c-f2b2-4ee3-9a9d-95142e3a18ee
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
