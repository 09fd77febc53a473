apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:30Z"
    generation: 2
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-fsmxv6
    uid: 560a0974-3b4e-4c04-bb81-fa3ecc85fedf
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
        name: kube-api-access-mr55z
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    ephemeralContainers:
    - image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: debug
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    - name: kube-api-access-mr55z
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
      lastTransitionTime: "2026-12-26T10:30:32Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:30Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:33Z"
      observedGeneration: 2
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:33Z"
      observedGeneration: 2
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:30Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4454663f5d8a93286bb28feae52a122c27bc98db331e6695b4233c832e2b34ae
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:30:33Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mr55z
        readOnly: true
        recursiveReadOnly: Disabled
    ephemeralContainerStatuses:
    - image: BUSYBOX
      imageID: ""
      lastState: {}
      name: debug
      ready: false
      restartCount: 0
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.13
    podIPs:
    - ip: 10.244.0.13
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-26T10:30:30Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-fsmxv6
    resourceVersion: "461"
    uid: 560a0974-3b4e-4c04-bb81-fa3ecc85fedf
  kind: Event
  lastTimestamp: "2026-12-26T10:30:30Z"
  message: Successfully assigned stock-running-ephemeral-broken-fsmxv6/running-ephemeral-broken
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:30Z"
    name: running-ephemeral-broken.18f4c711d261e7f6
    namespace: stock-running-ephemeral-broken-fsmxv6
    uid: d4549527-aca6-4a32-adb1-79babf3ffa89
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-fsmxv6
    resourceVersion: "473"
    uid: 560a0974-3b4e-4c04-bb81-fa3ecc85fedf
  kind: Event
  lastTimestamp: "2026-12-26T10:30:32Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:32Z"
    name: running-ephemeral-broken.18f4c7125c0374e3
    namespace: stock-running-ephemeral-broken-fsmxv6
    uid: 23f0c638-fc97-4c85-bb96-90db5280f687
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
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-fsmxv6
    resourceVersion: "473"
    uid: 560a0974-3b4e-4c04-bb81-fa3ecc85fedf
  kind: Event
  lastTimestamp: "2026-12-26T10:30:32Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:33Z"
    name: running-ephemeral-broken.18f4c712610c5f73
    namespace: stock-running-ephemeral-broken-fsmxv6
    uid: 0106982b-ecb3-43a1-9958-d319861614ed
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-fsmxv6
    resourceVersion: "473"
    uid: 560a0974-3b4e-4c04-bb81-fa3ecc85fedf
  kind: Event
  lastTimestamp: "2026-12-26T10:30:33Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:33Z"
    name: running-ephemeral-broken.18f4c7127dd64511
    namespace: stock-running-ephemeral-broken-fsmxv6
    uid: 1983282e-c6c7-4902-bb10-0e4c7d87840c
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-fsmxv6
    resourceVersion: "473"
    uid: 560a0974-3b4e-4c04-bb81-fa3ecc85fedf
  kind: Event
  lastTimestamp: "2026-12-26T10:31:01Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-26T10:30:35Z"
    name: running-ephemeral-broken.18f4c712f5689c77
    namespace: stock-running-ephemeral-broken-fsmxv6
    uid: 4b17e5b1-d327-41b2-be4a-23d92268198b
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: stock-running-ephemeral-broken-fsmxv6
    resourceVersion: "473"
    uid: 560a0974-3b4e-4c04-bb81-fa3ecc85fedf
  kind: Event
  lastTimestamp: "2026-12-26T10:31:01Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-26T10:30:35Z"
    name: running-ephemeral-broken.18f4c712f568e3dc
    namespace: stock-running-ephemeral-broken-fsmxv6
    uid: bf96f29d-6e9f-45a2-9caa-90112cb86698
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
