apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:17Z"
    generation: 1
    name: secret-missing
    namespace: patched-secret-missing-m5rk94
    uid: e0e084c8-6830-466b-8719-82bd87048f9d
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
            name: db
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j6brm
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
    - name: kube-api-access-j6brm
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
      lastTransitionTime: "2026-12-26T10:31:18Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:18Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:18Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:18Z"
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
      lastTransitionTime: "2026-12-26T10:31:18Z"
      message: container "main" needs Secret "db", which does not exist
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
          message: secret "db" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j6brm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:18Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-missing
    namespace: patched-secret-missing-m5rk94
    resourceVersion: "2152"
    uid: e0e084c8-6830-466b-8719-82bd87048f9d
  kind: Event
  lastTimestamp: "2026-12-26T10:31:17Z"
  message: Successfully assigned patched-secret-missing-m5rk94/secret-missing to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:17Z"
    name: secret-missing.18f4c71cd5ddf8cd
    namespace: patched-secret-missing-m5rk94
    uid: ae463eed-0184-4fff-b273-e72dc21f586a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:18Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-missing
    namespace: patched-secret-missing-m5rk94
    resourceVersion: "2160"
    uid: e0e084c8-6830-466b-8719-82bd87048f9d
  kind: Event
  lastTimestamp: "2026-12-26T10:31:18Z"
  message: 'SecretNotFound: container "main" needs Secret "db", which does not exist'
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: secret-missing.18f4c71cddb3ddd7
    namespace: patched-secret-missing-m5rk94
    uid: d46f15a5-f2d3-4664-a7eb-024e203d9473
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
  firstTimestamp: "2026-12-26T10:31:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-missing
    namespace: patched-secret-missing-m5rk94
    resourceVersion: "2160"
    uid: e0e084c8-6830-466b-8719-82bd87048f9d
  kind: Event
  lastTimestamp: "2026-12-26T10:31:44Z"
  message: 'Error: secret "db" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:19Z"
    name: secret-missing.18f4c71cdde15a83
    namespace: patched-secret-missing-m5rk94
    uid: 99d074c0-29cb-4171-926a-d3141040b1dd
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
