apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    generation: 1
    name: secret-behind-init
    namespace: patched-secret-behind-init-sg65n6
    uid: dbf169db-2c3d-452c-a56b-2f3f47bcf565
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: generated
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xk9zr
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xk9zr
        readOnly: true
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
    - name: kube-api-access-xk9zr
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
      lastTransitionTime: "2026-12-25T08:12:19Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xk9zr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - containerID: containerd://d09f77b259bb91611f8d757eca58017d19bbc7bc488b9502ed6b7c510b7e238d
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: prepare
      ready: false
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:12:25Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xk9zr
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.226
    podIPs:
    - ip: 10.244.2.226
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-sg65n6
    resourceVersion: "14492"
    uid: dbf169db-2c3d-452c-a56b-2f3f47bcf565
  kind: Event
  lastTimestamp: "2026-12-25T08:12:10Z"
  message: Successfully assigned patched-secret-behind-init-sg65n6/secret-behind-init
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    name: secret-behind-init.18f470f0abf72787
    namespace: patched-secret-behind-init-sg65n6
    uid: e34c6d07-68ca-437f-8ac6-85e9d30d87f1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-sg65n6
    resourceVersion: "14499"
    uid: dbf169db-2c3d-452c-a56b-2f3f47bcf565
  kind: Event
  lastTimestamp: "2026-12-25T08:12:19Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-behind-init.18f470f2d48ea939
    namespace: patched-secret-behind-init-sg65n6
    uid: f6b70b3b-5ca5-4a1f-b2ec-b81bc1119379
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
  firstTimestamp: "2026-12-25T08:12:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-sg65n6
    resourceVersion: "14499"
    uid: dbf169db-2c3d-452c-a56b-2f3f47bcf565
  kind: Event
  lastTimestamp: "2026-12-25T08:12:23Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-behind-init.18f470f3c76a219e
    namespace: patched-secret-behind-init-sg65n6
    uid: c33ed311-629a-47c6-b835-7891402c10b6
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
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-sg65n6
    resourceVersion: "14499"
    uid: dbf169db-2c3d-452c-a56b-2f3f47bcf565
  kind: Event
  lastTimestamp: "2026-12-25T08:12:26Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-behind-init.18f470f45d0475c8
    namespace: patched-secret-behind-init-sg65n6
    uid: b7e9b51c-21bd-47a8-937b-13e3867cd4d1
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
