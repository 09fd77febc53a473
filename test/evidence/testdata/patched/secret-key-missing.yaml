apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:16Z"
    generation: 1
    name: secret-key-missing
    namespace: patched-secret-key-missing-csjw7j
    uid: 93b341a0-6b1d-48d9-9821-1f4864a61683
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: PASSWORD
        valueFrom:
          secretKeyRef:
            key: password
            name: login
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v69fz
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
    - name: kube-api-access-v69fz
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
      lastTransitionTime: "2026-12-26T10:31:17Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:17Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:17Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:17Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:17Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:17Z"
      message: container "main" needs key "password" of Secret "login", which has
        no such key
      observedGeneration: 1
      reason: SecretKeyNotFound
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
          message: couldn't find key password in Secret patched-secret-key-missing-csjw7j/login
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v69fz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:17Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-csjw7j
    resourceVersion: "2137"
    uid: 93b341a0-6b1d-48d9-9821-1f4864a61683
  kind: Event
  lastTimestamp: "2026-12-26T10:31:17Z"
  message: Successfully assigned patched-secret-key-missing-csjw7j/secret-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:17Z"
    name: secret-key-missing.18f4c71cb7429763
    namespace: patched-secret-key-missing-csjw7j
    uid: 56bc6e6f-ed82-4d2b-92e0-3229c9ee92c2
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-csjw7j
    resourceVersion: "2142"
    uid: 93b341a0-6b1d-48d9-9821-1f4864a61683
  kind: Event
  lastTimestamp: "2026-12-26T10:31:17Z"
  message: 'SecretKeyNotFound: container "main" needs key "password" of Secret "login",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-26T10:31:17Z"
    name: secret-key-missing.18f4c71cc5bb90f2
    namespace: patched-secret-key-missing-csjw7j
    uid: 217334df-31fb-4196-9d64-d0978e9642e6
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-csjw7j
    resourceVersion: "2142"
    uid: 93b341a0-6b1d-48d9-9821-1f4864a61683
  kind: Event
  lastTimestamp: "2026-12-26T10:31:42Z"
  message: 'Error: couldn''t find key password in Secret patched-secret-key-missing-csjw7j/login'
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    name: secret-key-missing.18f4c71cc5bd3e56
    namespace: patched-secret-key-missing-csjw7j
    uid: 8aab03f5-95eb-46f0-96d6-912fab2a822a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
