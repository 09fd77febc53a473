apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:43Z"
    generation: 1
    name: config-map-missing
    namespace: patched-config-map-missing-2pcld7
    uid: 5947589b-62be-4b71-ae78-f817958b727d
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: MODE
        valueFrom:
          configMapKeyRef:
            key: mode
            name: settings
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wfjtm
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
    - name: kube-api-access-wfjtm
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
      lastTransitionTime: "2026-12-25T08:11:46Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:44Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:46Z"
      message: container "main" needs ConfigMap "settings", which does not exist
      observedGeneration: 1
      reason: ConfigMapNotFound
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
          message: configmap "settings" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wfjtm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.195
    podIPs:
    - ip: 10.244.2.195
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-2pcld7
    resourceVersion: "14013"
    uid: 5947589b-62be-4b71-ae78-f817958b727d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:44Z"
  message: Successfully assigned patched-config-map-missing-2pcld7/config-map-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:45Z"
    name: config-map-missing.18f470ea9ef265fd
    namespace: patched-config-map-missing-2pcld7
    uid: 7d1b7447-3df8-4fa4-81c6-d7021729c748
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-2pcld7
    resourceVersion: "14017"
    uid: 5947589b-62be-4b71-ae78-f817958b727d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:46Z"
  message: 'ConfigMapNotFound: container "main" needs ConfigMap "settings", which
    does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:11:46Z"
    name: config-map-missing.18f470eb17c1343a
    namespace: patched-config-map-missing-2pcld7
    uid: 5df29f3a-e7de-4bc9-9aef-08a87047bec8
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
  firstTimestamp: "2026-12-25T08:11:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-2pcld7
    resourceVersion: "14017"
    uid: 5947589b-62be-4b71-ae78-f817958b727d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:46Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:50Z"
    name: config-map-missing.18f470eb17998e0a
    namespace: patched-config-map-missing-2pcld7
    uid: 086a79d6-db78-4ec6-90e3-80209a024db0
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
  firstTimestamp: "2026-12-25T08:11:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-2pcld7
    resourceVersion: "14017"
    uid: 5947589b-62be-4b71-ae78-f817958b727d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:46Z"
  message: 'Error: configmap "settings" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:11:50Z"
    name: config-map-missing.18f470eb17e01047
    namespace: patched-config-map-missing-2pcld7
    uid: 0b7cc513-4dd6-466f-b292-7fe020f3d3cf
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
