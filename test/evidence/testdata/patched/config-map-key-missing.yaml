apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    generation: 1
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-8mq75d
    uid: 732c84b9-8d91-45bd-bb85-bf3d8ac9bf53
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
        name: kube-api-access-kk5lz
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
    - name: kube-api-access-kk5lz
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
      lastTransitionTime: "2026-12-25T08:35:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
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
          message: couldn't find key level in ConfigMap patched-config-map-key-missing-8mq75d/logging
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kk5lz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.202
    podIPs:
    - ip: 10.244.2.202
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-8mq75d
    resourceVersion: "37414"
    uid: 732c84b9-8d91-45bd-bb85-bf3d8ac9bf53
  kind: Event
  lastTimestamp: "2026-12-25T08:35:10Z"
  message: Successfully assigned patched-config-map-key-missing-8mq75d/config-map-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:11Z"
    name: config-map-key-missing.18f4723222107479
    namespace: patched-config-map-key-missing-8mq75d
    uid: 8f92d134-81ba-4dab-a0bf-70c0b1005ed1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-8mq75d
    resourceVersion: "37431"
    uid: 732c84b9-8d91-45bd-bb85-bf3d8ac9bf53
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: 'ConfigMapKeyNotFound: container "main" needs key "level" of ConfigMap
    "logging", which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    name: config-map-key-missing.18f47232d6f481e1
    namespace: patched-config-map-key-missing-8mq75d
    uid: acd38a36-b5a3-43e9-9884-4540def6f4ca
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
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-8mq75d
    resourceVersion: "37431"
    uid: 732c84b9-8d91-45bd-bb85-bf3d8ac9bf53
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:18Z"
    name: config-map-key-missing.18f47232d6eef611
    namespace: patched-config-map-key-missing-8mq75d
    uid: 525588fa-d8b4-4080-9cd5-0c9c9b14c084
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
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-8mq75d
    resourceVersion: "37431"
    uid: 732c84b9-8d91-45bd-bb85-bf3d8ac9bf53
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: 'Error: couldn''t find key level in ConfigMap patched-config-map-key-missing-8mq75d/logging'
  metadata:
    creationTimestamp: "2026-12-25T08:35:18Z"
    name: config-map-key-missing.18f47232d6f539ab
    namespace: patched-config-map-key-missing-8mq75d
    uid: d5eacb61-b83d-4a62-947d-f3bccd864f02
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
