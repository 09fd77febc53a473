apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:47Z"
    generation: 1
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-xwqvnw
    uid: 15fb4745-4d4a-4042-95eb-37828a001cbf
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
        name: kube-api-access-j2zk4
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
    - name: kube-api-access-j2zk4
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
      lastTransitionTime: "2026-12-25T08:11:51Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:49Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:49Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:49Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:49Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:52Z"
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
          message: couldn't find key level in ConfigMap patched-config-map-key-missing-xwqvnw/logging
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j2zk4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.201
    podIPs:
    - ip: 10.244.2.201
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:49Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:49Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-xwqvnw
    resourceVersion: "14113"
    uid: 15fb4745-4d4a-4042-95eb-37828a001cbf
  kind: Event
  lastTimestamp: "2026-12-25T08:11:49Z"
  message: Successfully assigned patched-config-map-key-missing-xwqvnw/config-map-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:51Z"
    name: config-map-key-missing.18f470ebd9c3f11f
    namespace: patched-config-map-key-missing-xwqvnw
    uid: 9eb1fcee-f2c0-4ddd-ae5a-64bae6931861
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-xwqvnw
    resourceVersion: "14117"
    uid: 15fb4745-4d4a-4042-95eb-37828a001cbf
  kind: Event
  lastTimestamp: "2026-12-25T08:11:52Z"
  message: 'ConfigMapKeyNotFound: container "main" needs key "level" of ConfigMap
    "logging", which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T08:11:52Z"
    name: config-map-key-missing.18f470ec6ed13b06
    namespace: patched-config-map-key-missing-xwqvnw
    uid: a8ffa646-9b26-4c74-bc87-b5954beda0c9
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-xwqvnw
    resourceVersion: "14117"
    uid: 15fb4745-4d4a-4042-95eb-37828a001cbf
  kind: Event
  lastTimestamp: "2026-12-25T08:12:58Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: config-map-key-missing.18f470ec6ec1dc03
    namespace: patched-config-map-key-missing-xwqvnw
    uid: e42ec577-5534-4a17-b256-3f16b9dc71e5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-xwqvnw
    resourceVersion: "14117"
    uid: 15fb4745-4d4a-4042-95eb-37828a001cbf
  kind: Event
  lastTimestamp: "2026-12-25T08:12:58Z"
  message: 'Error: couldn''t find key level in ConfigMap patched-config-map-key-missing-xwqvnw/logging'
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: config-map-key-missing.18f470ec6edf6a30
    namespace: patched-config-map-key-missing-xwqvnw
    uid: 5ebbb6d2-7787-44cd-890a-0358b1d6dd71
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
