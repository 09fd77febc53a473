apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:35Z"
    generation: 1
    name: secret-behind-init
    namespace: patched-secret-behind-init-qmw2z5
    uid: 4ddfa4dc-9f82-4258-8dcc-e6213305ee62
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
        name: kube-api-access-4sdk7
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
        name: kube-api-access-4sdk7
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
    - name: kube-api-access-4sdk7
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
      lastTransitionTime: "2026-12-25T08:35:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:36Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:36Z"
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
        name: kube-api-access-4sdk7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - containerID: containerd://aa6bb5b373eef37ba7fffb7e318fa52eab6e2a960c15e4557569e45b4f502ae2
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
          startedAt: "2026-12-25T08:35:38Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4sdk7
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.231
    podIPs:
    - ip: 10.244.2.231
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-qmw2z5
    resourceVersion: "38049"
    uid: 4ddfa4dc-9f82-4258-8dcc-e6213305ee62
  kind: Event
  lastTimestamp: "2026-12-25T08:35:36Z"
  message: Successfully assigned patched-secret-behind-init-qmw2z5/secret-behind-init
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: secret-behind-init.18f4723806df740e
    namespace: patched-secret-behind-init-qmw2z5
    uid: cf6c1bdf-a4ff-41fc-990a-9c5e74d6a666
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-qmw2z5
    resourceVersion: "38051"
    uid: 4ddfa4dc-9f82-4258-8dcc-e6213305ee62
  kind: Event
  lastTimestamp: "2026-12-25T08:35:37Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: secret-behind-init.18f472384ec729f2
    namespace: patched-secret-behind-init-qmw2z5
    uid: 7a13ae4a-33ac-4855-87c2-84f1a12135b3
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
  firstTimestamp: "2026-12-25T08:35:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-qmw2z5
    resourceVersion: "38051"
    uid: 4ddfa4dc-9f82-4258-8dcc-e6213305ee62
  kind: Event
  lastTimestamp: "2026-12-25T08:35:37Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: secret-behind-init.18f4723852f65364
    namespace: patched-secret-behind-init-qmw2z5
    uid: 0a655e3c-2b62-4fbf-8066-38e8e589168d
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
  firstTimestamp: "2026-12-25T08:35:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-qmw2z5
    resourceVersion: "38051"
    uid: 4ddfa4dc-9f82-4258-8dcc-e6213305ee62
  kind: Event
  lastTimestamp: "2026-12-25T08:35:38Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: secret-behind-init.18f472389447c726
    namespace: patched-secret-behind-init-qmw2z5
    uid: 5eefca55-16ba-443a-a590-545494b9629c
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
