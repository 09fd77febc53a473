apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    generation: 1
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-clxp86
    uid: 0e803cb1-2566-42d5-b524-fc844f7317c9
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: tokens
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-d7gdl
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
    - name: kube-api-access-d7gdl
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
      lastTransitionTime: "2026-12-25T08:35:40Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:37Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      message: container "main" needs Secret "tokens", which does not exist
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
          message: secret "tokens" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-d7gdl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.232
    podIPs:
    - ip: 10.244.2.232
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-clxp86
    resourceVersion: "38079"
    uid: 0e803cb1-2566-42d5-b524-fc844f7317c9
  kind: Event
  lastTimestamp: "2026-12-25T08:35:37Z"
  message: Successfully assigned patched-secret-env-from-missing-clxp86/secret-env-from-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: secret-env-from-missing.18f472383d882b4d
    namespace: patched-secret-env-from-missing-clxp86
    uid: 05366d71-eff7-446c-9236-38c70e350522
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-clxp86
    resourceVersion: "38081"
    uid: 0e803cb1-2566-42d5-b524-fc844f7317c9
  kind: Event
  lastTimestamp: "2026-12-25T08:35:40Z"
  message: 'SecretNotFound: container "main" needs Secret "tokens", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: secret-env-from-missing.18f4723904e7b75c
    namespace: patched-secret-env-from-missing-clxp86
    uid: cad954a3-9d5a-44ba-9265-3f381561eeec
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-clxp86
    resourceVersion: "38081"
    uid: 0e803cb1-2566-42d5-b524-fc844f7317c9
  kind: Event
  lastTimestamp: "2026-12-25T08:36:06Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: secret-env-from-missing.18f47239034f2206
    namespace: patched-secret-env-from-missing-clxp86
    uid: be42759e-8dc7-45f6-8269-dcfce07b5f69
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-clxp86
    resourceVersion: "38081"
    uid: 0e803cb1-2566-42d5-b524-fc844f7317c9
  kind: Event
  lastTimestamp: "2026-12-25T08:36:06Z"
  message: 'Error: secret "tokens" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: secret-env-from-missing.18f472390549f88f
    namespace: patched-secret-env-from-missing-clxp86
    uid: 9d390dbd-e64b-47cc-acea-e819ac692d48
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
