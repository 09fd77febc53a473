apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:00Z"
    generation: 1
    name: init-secret-missing
    namespace: patched-init-secret-missing-qkt6p9
    uid: 46b731a3-8839-4a67-8dbf-059524c0a6d9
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
        name: kube-api-access-k8t4s
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      envFrom:
      - secretRef:
          name: migration
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k8t4s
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
    - name: kube-api-access-k8t4s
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
      lastTransitionTime: "2026-12-25T08:12:05Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:02Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:02Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:02Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:02Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      message: container "prepare" needs Secret "migration", which does not exist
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k8t4s
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: prepare
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: secret "migration" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-k8t4s
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.213
    podIPs:
    - ip: 10.244.2.213
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:02Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:02Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-qkt6p9
    resourceVersion: "14265"
    uid: 46b731a3-8839-4a67-8dbf-059524c0a6d9
  kind: Event
  lastTimestamp: "2026-12-25T08:12:02Z"
  message: Successfully assigned patched-init-secret-missing-qkt6p9/init-secret-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:02Z"
    name: init-secret-missing.18f470eede810ef7
    namespace: patched-init-secret-missing-qkt6p9
    uid: ee07750f-fcf3-4c37-ab55-1fa112abad52
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-qkt6p9
    resourceVersion: "14285"
    uid: 46b731a3-8839-4a67-8dbf-059524c0a6d9
  kind: Event
  lastTimestamp: "2026-12-25T08:12:06Z"
  message: 'SecretNotFound: container "prepare" needs Secret "migration", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:06Z"
    name: init-secret-missing.18f470efb26edcec
    namespace: patched-init-secret-missing-qkt6p9
    uid: a17a4e58-60b2-4254-a364-ebb40ed478ca
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:06Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-qkt6p9
    resourceVersion: "14285"
    uid: 46b731a3-8839-4a67-8dbf-059524c0a6d9
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:20Z"
    name: init-secret-missing.18f470efb26a58fa
    namespace: patched-init-secret-missing-qkt6p9
    uid: 057372b3-e9ee-4f29-bb08-81a46f98a538
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:06Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-qkt6p9
    resourceVersion: "14285"
    uid: 46b731a3-8839-4a67-8dbf-059524c0a6d9
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: 'Error: secret "migration" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:20Z"
    name: init-secret-missing.18f470efb26fcff0
    namespace: patched-init-secret-missing-qkt6p9
    uid: 95751ef9-51df-478a-8d4d-89c0497228d0
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
