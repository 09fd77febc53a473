apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    generation: 1
    name: sibling-healthy
    namespace: patched-sibling-healthy-n7wxbp
    uid: 558fcdb3-91cb-4a2e-9b52-1e4b269cd342
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jrptc
        readOnly: true
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: mail
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jrptc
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
    - name: kube-api-access-jrptc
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
      lastTransitionTime: "2026-12-26T10:31:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: container "main" needs Secret "mail", which does not exist
      observedGeneration: 1
      reason: SecretNotFound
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
          message: secret "mail" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jrptc
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://499835d58c2be821f671a8981f7514c8785e200a1ce21be40dd4686072427258
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: web
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:31:22Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jrptc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.14
    podIPs:
    - ip: 10.244.1.14
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-n7wxbp
    resourceVersion: "2281"
    uid: 558fcdb3-91cb-4a2e-9b52-1e4b269cd342
  kind: Event
  lastTimestamp: "2026-12-26T10:31:20Z"
  message: Successfully assigned patched-sibling-healthy-n7wxbp/sibling-healthy to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: sibling-healthy.18f4c71d6946d607
    namespace: patched-sibling-healthy-n7wxbp
    uid: 7ae83977-916f-4051-bdff-a9659a403c37
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-n7wxbp
    resourceVersion: "2291"
    uid: 558fcdb3-91cb-4a2e-9b52-1e4b269cd342
  kind: Event
  lastTimestamp: "2026-12-26T10:31:20Z"
  message: 'SecretNotFound: container "main" needs Secret "mail", which does not exist'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: sibling-healthy.18f4c71d764a40d5
    namespace: patched-sibling-healthy-n7wxbp
    uid: 9196f943-a473-45d1-94b3-36825c1542f1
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
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-n7wxbp
    resourceVersion: "2291"
    uid: 558fcdb3-91cb-4a2e-9b52-1e4b269cd342
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-healthy.18f4c71dbc7871af
    namespace: patched-sibling-healthy-n7wxbp
    uid: 94d14da7-b074-4aba-a51a-61cf34390f22
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-n7wxbp
    resourceVersion: "2291"
    uid: 558fcdb3-91cb-4a2e-9b52-1e4b269cd342
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-healthy.18f4c71dc1979732
    namespace: patched-sibling-healthy-n7wxbp
    uid: a7a1b5b2-5e03-4c2f-8e2f-1508b02a5f18
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-n7wxbp
    resourceVersion: "2291"
    uid: 558fcdb3-91cb-4a2e-9b52-1e4b269cd342
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-healthy.18f4c71dd4f7bcf4
    namespace: patched-sibling-healthy-n7wxbp
    uid: 730dd821-682b-4cd1-a7f1-9810422b7d9b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-n7wxbp
    resourceVersion: "2291"
    uid: 558fcdb3-91cb-4a2e-9b52-1e4b269cd342
  kind: Event
  lastTimestamp: "2026-12-26T10:31:51Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-healthy.18f4c71dd5fe4126
    namespace: patched-sibling-healthy-n7wxbp
    uid: 16eeb068-bdf6-40a3-aac5-2a3a59d6e4de
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-n7wxbp
    resourceVersion: "2291"
    uid: 558fcdb3-91cb-4a2e-9b52-1e4b269cd342
  kind: Event
  lastTimestamp: "2026-12-26T10:31:51Z"
  message: 'Error: secret "mail" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-healthy.18f4c71dd600cfe0
    namespace: patched-sibling-healthy-n7wxbp
    uid: 2efcd387-c2e6-4e5d-9eae-d3c01e90a584
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
