apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    generation: 1
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/late/sibling:1.36
      imagePullPolicy: Never
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kskkb
        readOnly: true
    - command:
      - sleep
      - "3600"
      image: registry.test/late/sibling:1.36
      imagePullPolicy: IfNotPresent
      name: second
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kskkb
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
    - name: kube-api-access-kskkb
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
      lastTransitionTime: "2026-12-26T10:31:28Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:28Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4c9623dceb55efa756a190c9fd039f4c17ebf502112b21823012ddaaab86ff06
      image: registry.test/late/sibling:1.36
      imageID: registry.test/late/sibling@sha256:2b3038a56a498937cd059ab225026c0c838a584d9df8b71d7e043e5a45131180
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:31:28Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kskkb
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://dcbbc2f74be1a5ba858287c467de2e1ef23702713e26378952210f10dc3d7b0b
      image: registry.test/late/sibling:1.36
      imageID: registry.test/late/sibling@sha256:2b3038a56a498937cd059ab225026c0c838a584d9df8b71d7e043e5a45131180
      lastState: {}
      name: second
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:31:26Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kskkb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.16
    podIPs:
    - ip: 10.244.1.16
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
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2301"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:20Z"
  message: Successfully assigned patched-sibling-pulls-image-q5ktfv/sibling-pulls-image
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: sibling-pulls-image.18f4c71d7cc33f48
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: 115eb44e-d482-4f93-929d-d06763260e22
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: Container image "registry.test/late/sibling:1.36" is not present with pull
    policy of Never
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-pulls-image.18f4c71dbeb7168c
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: b94e09a3-fbc6-44b3-98aa-4d8533d3cf83
  reason: ErrImageNeverPull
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
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-pulls-image.18f4c71dbebcae91
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: 9f7ac0e1-a43a-41f8-84e0-a133ffc51b80
  reason: Failed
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
    fieldPath: spec.containers{second}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: Pulling image "registry.test/late/sibling:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-pulls-image.18f4c71dbf9f8475
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: 67d72ce9-eda2-412d-8fde-27db786dba4f
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:25Z"
  message: 'Successfully pulled image "registry.test/late/sibling:1.36" in 3.902s
    (3.902s including waiting). Image size: 2126235 bytes.'
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    name: sibling-pulls-image.18f4c71ea83e42a0
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: 090e03b4-3e86-4897-8511-beaa67e23c43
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: sibling-pulls-image.18f4c71ebc08e939
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: aa5aa189-171d-457f-b035-4c6e7fae686f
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
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{second}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: sibling-pulls-image.18f4c71ee4157047
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: 374eb314-a16c-4a93-9bdb-0aabc325b386
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: Container image "registry.test/late/sibling:1.36" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: sibling-pulls-image.18f4c71f27cfac2c
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: dc10504e-f326-4751-baaa-2216eff56723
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
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:28Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: sibling-pulls-image.18f4c71f31aac080
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: e3226f2f-ce6c-448d-9dc8-a47f4a62da3d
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
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulls-image
    namespace: patched-sibling-pulls-image-q5ktfv
    resourceVersion: "2305"
    uid: aadb1833-6b19-4c80-aba6-881b0c4d8556
  kind: Event
  lastTimestamp: "2026-12-26T10:31:28Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: sibling-pulls-image.18f4c71f4a04ccd8
    namespace: patched-sibling-pulls-image-q5ktfv
    uid: ac07333e-d6c7-4631-8465-0bf9a9be1da5
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
