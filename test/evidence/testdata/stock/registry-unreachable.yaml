apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    generation: 1
    name: registry-unreachable
    namespace: stock-registry-unreachable-mbchh8
    uid: 1ad9f987-eeb0-4e56-8da6-b88af505827c
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/down/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-x8pmv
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
    - name: kube-api-access-x8pmv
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
      lastTransitionTime: "2026-12-25T09:33:42Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/down/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.test/down/busybox:1.36": ErrImagePull:
            failed to pull and unpack image "registry.test/down/busybox:1.36": failed
            to resolve reference "registry.test/down/busybox:1.36": unexpected status
            from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
            503 Service Unavailable'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-x8pmv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.90
    podIPs:
    - ip: 10.244.0.90
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-mbchh8
    resourceVersion: "4351"
    uid: 1ad9f987-eeb0-4e56-8da6-b88af505827c
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: Successfully assigned stock-registry-unreachable-mbchh8/registry-unreachable
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: registry-unreachable.18f475630b180a7b
    namespace: stock-registry-unreachable-mbchh8
    uid: bcfec751-e13a-4e96-8999-a018e78cb58e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-mbchh8
    resourceVersion: "4357"
    uid: 1ad9f987-eeb0-4e56-8da6-b88af505827c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: Pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: registry-unreachable.18f47563ad0c4e2f
    namespace: stock-registry-unreachable-mbchh8
    uid: b451620c-0e98-4183-a854-148456d4492e
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-mbchh8
    resourceVersion: "4357"
    uid: 1ad9f987-eeb0-4e56-8da6-b88af505827c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'Failed to pull image "registry.test/down/busybox:1.36": failed to pull
    and unpack image "registry.test/down/busybox:1.36": failed to resolve reference
    "registry.test/down/busybox:1.36": unexpected status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
    503 Service Unavailable'
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: registry-unreachable.18f47563b044d69a
    namespace: stock-registry-unreachable-mbchh8
    uid: f51eacfe-a6cd-4999-a215-329f511b1f11
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-mbchh8
    resourceVersion: "4357"
    uid: 1ad9f987-eeb0-4e56-8da6-b88af505827c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: registry-unreachable.18f47563b04b662d
    namespace: stock-registry-unreachable-mbchh8
    uid: 9149ad49-f969-43a7-8026-da8946813fef
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-mbchh8
    resourceVersion: "4357"
    uid: 1ad9f987-eeb0-4e56-8da6-b88af505827c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: Back-off pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: registry-unreachable.18f47563b468ca41
    namespace: stock-registry-unreachable-mbchh8
    uid: c68fc802-4dbe-4ae0-9af2-ddfc3111ed74
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: stock-registry-unreachable-mbchh8
    resourceVersion: "4357"
    uid: 1ad9f987-eeb0-4e56-8da6-b88af505827c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: registry-unreachable.18f47563b46a243e
    namespace: stock-registry-unreachable-mbchh8
    uid: afc03d08-4294-4d65-89de-12d3c802b8c8
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
