apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:44Z"
    generation: 1
    name: secret-key-missing
    namespace: stock-secret-key-missing-vpqgbr
    uid: bb2a5210-79a5-45b0-bca8-1299e1c1d5be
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
        name: kube-api-access-76654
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
    - name: kube-api-access-76654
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
      lastTransitionTime: "2026-12-25T08:10:55Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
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
          message: couldn't find key password in Secret stock-secret-key-missing-vpqgbr/login
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-76654
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.161
    podIPs:
    - ip: 10.244.0.161
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-vpqgbr
    resourceVersion: "12750"
    uid: bb2a5210-79a5-45b0-bca8-1299e1c1d5be
  kind: Event
  lastTimestamp: "2026-12-25T08:10:44Z"
  message: Successfully assigned stock-secret-key-missing-vpqgbr/secret-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:44Z"
    name: secret-key-missing.18f470dcbf8c70e6
    namespace: stock-secret-key-missing-vpqgbr
    uid: c23cf4a5-3547-4e30-bca0-91471ad52e0d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-vpqgbr
    resourceVersion: "12761"
    uid: bb2a5210-79a5-45b0-bca8-1299e1c1d5be
  kind: Event
  lastTimestamp: "2026-12-25T08:11:27Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: secret-key-missing.18f470df5f95e209
    namespace: stock-secret-key-missing-vpqgbr
    uid: adb86996-072d-4b47-b765-aa5ab71e3c3f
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-vpqgbr
    resourceVersion: "12761"
    uid: bb2a5210-79a5-45b0-bca8-1299e1c1d5be
  kind: Event
  lastTimestamp: "2026-12-25T08:11:27Z"
  message: 'Error: couldn''t find key password in Secret stock-secret-key-missing-vpqgbr/login'
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: secret-key-missing.18f470df5f9b1bda
    namespace: stock-secret-key-missing-vpqgbr
    uid: 7eb962c0-33ea-49d2-b8b6-542fe29a664a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
