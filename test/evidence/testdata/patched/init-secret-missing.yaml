apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    generation: 1
    name: init-secret-missing
    namespace: patched-init-secret-missing-277bhk
    uid: 3da05858-21b7-4f08-aa09-3b79255d59ff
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
        name: kube-api-access-pkl9d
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
        name: kube-api-access-pkl9d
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
    - name: kube-api-access-pkl9d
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
      lastTransitionTime: "2026-12-25T09:34:28Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:27Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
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
        name: kube-api-access-pkl9d
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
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
        name: kube-api-access-pkl9d
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.77
    podIPs:
    - ip: 10.244.1.77
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:27Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-277bhk
    resourceVersion: "5696"
    uid: 3da05858-21b7-4f08-aa09-3b79255d59ff
  kind: Event
  lastTimestamp: "2026-12-25T09:34:27Z"
  message: Successfully assigned patched-init-secret-missing-277bhk/init-secret-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: init-secret-missing.18f4756e2767f427
    namespace: patched-init-secret-missing-277bhk
    uid: c4682d56-3642-460e-ac66-7656f7fff5d8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:28Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-277bhk
    resourceVersion: "5698"
    uid: 3da05858-21b7-4f08-aa09-3b79255d59ff
  kind: Event
  lastTimestamp: "2026-12-25T09:34:28Z"
  message: 'SecretNotFound: container "prepare" needs Secret "migration", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    name: init-secret-missing.18f4756e5a29bbd0
    namespace: patched-init-secret-missing-277bhk
    uid: 1e8ee021-5da4-4311-831c-4b6ba6f23f92
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-277bhk
    resourceVersion: "5698"
    uid: 3da05858-21b7-4f08-aa09-3b79255d59ff
  kind: Event
  lastTimestamp: "2026-12-25T09:35:08Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: init-secret-missing.18f4756e59eefc10
    namespace: patched-init-secret-missing-277bhk
    uid: a0640769-da5d-425f-af48-ccededabfa2e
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
  firstTimestamp: "2026-12-25T09:34:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-277bhk
    resourceVersion: "5698"
    uid: 3da05858-21b7-4f08-aa09-3b79255d59ff
  kind: Event
  lastTimestamp: "2026-12-25T09:35:08Z"
  message: 'Error: secret "migration" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: init-secret-missing.18f4756e5a353819
    namespace: patched-init-secret-missing-277bhk
    uid: 669de31c-0177-47b8-9174-f673edc1ba9c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
