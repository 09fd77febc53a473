apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:13Z"
    generation: 1
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-9cxmks
    uid: 0dee8c3d-83c0-46e9-81a8-5a962e224c78
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: LEVEL
        valueFrom:
          configMapKeyRef:
            key: level
            name: logging
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vx86m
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
    - name: kube-api-access-vx86m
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
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:14Z"
      message: container "main" needs key "level" of ConfigMap "logging", which has
        no such key
      observedGeneration: 1
      reason: ConfigMapKeyNotFound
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
          message: couldn't find key level in ConfigMap patched-config-map-key-missing-9cxmks/logging
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vx86m
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-9cxmks
    resourceVersion: "2042"
    uid: 0dee8c3d-83c0-46e9-81a8-5a962e224c78
  kind: Event
  lastTimestamp: "2026-12-26T10:31:14Z"
  message: 'ConfigMapKeyNotFound: container "main" needs key "level" of ConfigMap
    "logging", which has no such key'
  metadata:
    creationTimestamp: "2026-12-26T10:31:14Z"
    name: config-map-key-missing.18f4c71bfba9c3d7
    namespace: patched-config-map-key-missing-9cxmks
    uid: 2026f5ad-77c6-4149-8d95-1c8699231b73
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
  firstTimestamp: "2026-12-26T10:31:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-9cxmks
    resourceVersion: "2042"
    uid: 0dee8c3d-83c0-46e9-81a8-5a962e224c78
  kind: Event
  lastTimestamp: "2026-12-26T10:31:52Z"
  message: 'Error: couldn''t find key level in ConfigMap patched-config-map-key-missing-9cxmks/logging'
  metadata:
    creationTimestamp: "2026-12-26T10:31:14Z"
    name: config-map-key-missing.18f4c71bfbb454a8
    namespace: patched-config-map-key-missing-9cxmks
    uid: 72ed8a92-2df1-4cae-bbbc-58f8996d8e6d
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
  firstTimestamp: "2026-12-26T10:31:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-9cxmks
    resourceVersion: "2035"
    uid: 0dee8c3d-83c0-46e9-81a8-5a962e224c78
  kind: Event
  lastTimestamp: "2026-12-26T10:31:14Z"
  message: Successfully assigned patched-config-map-key-missing-9cxmks/config-map-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:15Z"
    name: config-map-key-missing.18f4c71bf003f8e7
    namespace: patched-config-map-key-missing-9cxmks
    uid: be54f1d9-98cc-46b8-a2f8-50bbb9931aca
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
kind: List
metadata: {}
