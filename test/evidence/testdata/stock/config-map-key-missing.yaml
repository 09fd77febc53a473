apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:05Z"
    generation: 1
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-pczs5z
    uid: 0fc43877-77dc-4351-bfba-f73aa21b0c4a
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
        name: kube-api-access-txldw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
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
    - name: kube-api-access-txldw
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
      lastTransitionTime: "2026-12-25T08:34:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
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
          message: couldn't find key level in ConfigMap stock-config-map-key-missing-pczs5z/logging
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-txldw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.166
    podIPs:
    - ip: 10.244.0.166
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:05Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:05Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-pczs5z
    resourceVersion: "35803"
    uid: 0fc43877-77dc-4351-bfba-f73aa21b0c4a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:05Z"
  message: Successfully assigned stock-config-map-key-missing-pczs5z/config-map-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:07Z"
    name: config-map-key-missing.18f47222eb8bc753
    namespace: stock-config-map-key-missing-pczs5z
    uid: f168166e-c5cd-4eba-90c4-1f39e6e99217
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-pczs5z
    resourceVersion: "35809"
    uid: 0fc43877-77dc-4351-bfba-f73aa21b0c4a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: config-map-key-missing.18f47224b0dce100
    namespace: stock-config-map-key-missing-pczs5z
    uid: 7ee1f611-caae-4820-9810-679da0a56897
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-pczs5z
    resourceVersion: "35809"
    uid: 0fc43877-77dc-4351-bfba-f73aa21b0c4a
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: 'Error: couldn''t find key level in ConfigMap stock-config-map-key-missing-pczs5z/logging'
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: config-map-key-missing.18f47224b1b77f0e
    namespace: stock-config-map-key-missing-pczs5z
    uid: ca6e0945-3cab-45cc-9155-752ff31252cf
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
