apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    generation: 1
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-jztmbf
    uid: 1c2cf105-9b2f-4ede-aad0-957bcbed00f0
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
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qf7k5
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
    - image:
        pullPolicy: IfNotPresent
        reference: registry.test/absent/model:1
      name: model
    - name: kube-api-access-qf7k5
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
      lastTransitionTime: "2026-12-26T10:30:39Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:37Z"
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
          message: 'rpc error: code = NotFound desc = failed to pull and unpack image
            "registry.test/absent/model:1": failed to resolve reference "registry.test/absent/model:1":
            registry.test/absent/model:1: not found'
          reason: ErrImagePull
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qf7k5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.37
    podIPs:
    - ip: 10.244.0.37
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-jztmbf
    resourceVersion: "1063"
    uid: 1c2cf105-9b2f-4ede-aad0-957bcbed00f0
  kind: Event
  lastTimestamp: "2026-12-26T10:30:37Z"
  message: Successfully assigned stock-image-volume-does-not-exist-jztmbf/image-volume-does-not-exist
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: image-volume-does-not-exist.18f4c7138b2e1fd5
    namespace: stock-image-volume-does-not-exist-jztmbf
    uid: 6408bf87-fe7f-4358-9731-f88b70f8ebdb
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-jztmbf
    resourceVersion: "1067"
    uid: 1c2cf105-9b2f-4ede-aad0-957bcbed00f0
  kind: Event
  lastTimestamp: "2026-12-26T10:30:53Z"
  message: Pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-26T10:30:39Z"
    name: image-volume-does-not-exist.18f4c713f5ab528b
    namespace: stock-image-volume-does-not-exist-jztmbf
    uid: 6549c5ac-9736-4c9e-9807-9c865a06ab68
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-jztmbf
    resourceVersion: "1067"
    uid: 1c2cf105-9b2f-4ede-aad0-957bcbed00f0
  kind: Event
  lastTimestamp: "2026-12-26T10:30:53Z"
  message: 'Failed to pull image "registry.test/absent/model:1": rpc error: code =
    NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
    failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
    not found'
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: image-volume-does-not-exist.18f4c713f79df965
    namespace: stock-image-volume-does-not-exist-jztmbf
    uid: abde6b8d-4dda-419c-9729-b2d8d6706fc1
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
  firstTimestamp: "2026-12-26T10:30:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-jztmbf
    resourceVersion: "1067"
    uid: 1c2cf105-9b2f-4ede-aad0-957bcbed00f0
  kind: Event
  lastTimestamp: "2026-12-26T10:30:53Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: image-volume-does-not-exist.18f4c713f7f0ed0d
    namespace: stock-image-volume-does-not-exist-jztmbf
    uid: cd4d661f-977f-45a0-962b-8009dea4c1f8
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
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-jztmbf
    resourceVersion: "1067"
    uid: 1c2cf105-9b2f-4ede-aad0-957bcbed00f0
  kind: Event
  lastTimestamp: "2026-12-26T10:31:06Z"
  message: Back-off pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: image-volume-does-not-exist.18f4c71448a432be
    namespace: stock-image-volume-does-not-exist-jztmbf
    uid: edb58136-9158-49da-8334-ee5c6188998e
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
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: stock-image-volume-does-not-exist-jztmbf
    resourceVersion: "1067"
    uid: 1c2cf105-9b2f-4ede-aad0-957bcbed00f0
  kind: Event
  lastTimestamp: "2026-12-26T10:31:06Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: image-volume-does-not-exist.18f4c71448a6dc62
    namespace: stock-image-volume-does-not-exist-jztmbf
    uid: 82cd2755-43f0-4af5-9007-02c5ef4c3ff1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
