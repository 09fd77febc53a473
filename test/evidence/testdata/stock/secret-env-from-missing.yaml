apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    generation: 1
    name: secret-env-from-missing
    namespace: stock-secret-env-from-missing-g9mfkh
    uid: ea24dbd8-ab1b-4c8a-a3a3-f5644df39a28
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
        name: kube-api-access-g5qpt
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
    - name: kube-api-access-g5qpt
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
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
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
          message: secret "tokens" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-g5qpt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.97
    podIPs:
    - ip: 10.244.0.97
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-env-from-missing
    namespace: stock-secret-env-from-missing-g9mfkh
    resourceVersion: "4490"
    uid: ea24dbd8-ab1b-4c8a-a3a3-f5644df39a28
  kind: Event
  lastTimestamp: "2026-12-25T09:33:41Z"
  message: Successfully assigned stock-secret-env-from-missing-g9mfkh/secret-env-from-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: secret-env-from-missing.18f47563842fae1f
    namespace: stock-secret-env-from-missing-g9mfkh
    uid: 7ca9e9e0-fa14-432d-9fe4-9dac65f4b95e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: stock-secret-env-from-missing-g9mfkh
    resourceVersion: "4494"
    uid: ea24dbd8-ab1b-4c8a-a3a3-f5644df39a28
  kind: Event
  lastTimestamp: "2026-12-25T09:34:12Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-env-from-missing.18f47563efb01ae4
    namespace: stock-secret-env-from-missing-g9mfkh
    uid: a78a7e37-2c78-4abb-a71b-dd6809161865
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: stock-secret-env-from-missing-g9mfkh
    resourceVersion: "4494"
    uid: ea24dbd8-ab1b-4c8a-a3a3-f5644df39a28
  kind: Event
  lastTimestamp: "2026-12-25T09:34:12Z"
  message: 'Error: secret "tokens" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-env-from-missing.18f47563efb3917d
    namespace: stock-secret-env-from-missing-g9mfkh
    uid: 57231e4c-6891-4bca-bb27-13e3a3998fee
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
