apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    generation: 1
    name: init-secret-missing
    namespace: stock-init-secret-missing-llz65t
    uid: 92acb153-58e4-4aea-86f4-d9814af9afbf
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4qqd9
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      envFrom:
      - secretRef:
          name: migration
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4qqd9
        readOnly: true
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
    - name: kube-api-access-4qqd9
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
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4qqd9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    initContainerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: prepare
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: secret "migration" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4qqd9
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.180
    podIPs:
    - ip: 10.244.0.180
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-secret-missing
    namespace: stock-init-secret-missing-llz65t
    resourceVersion: "36048"
    uid: 92acb153-58e4-4aea-86f4-d9814af9afbf
  kind: Event
  lastTimestamp: "2026-12-25T08:34:14Z"
  message: Successfully assigned stock-init-secret-missing-llz65t/init-secret-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: init-secret-missing.18f47224f8ccaa9f
    namespace: stock-init-secret-missing-llz65t
    uid: 66f78fec-3930-4046-844c-7bbd231b4fad
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: stock-init-secret-missing-llz65t
    resourceVersion: "36054"
    uid: 92acb153-58e4-4aea-86f4-d9814af9afbf
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: init-secret-missing.18f472253edd0b8e
    namespace: stock-init-secret-missing-llz65t
    uid: d14c9234-c193-46e6-951d-a03597d02291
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
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: stock-init-secret-missing-llz65t
    resourceVersion: "36054"
    uid: 92acb153-58e4-4aea-86f4-d9814af9afbf
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: 'Error: secret "migration" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: init-secret-missing.18f472253edf69bc
    namespace: stock-init-secret-missing-llz65t
    uid: e561c785-e25d-493c-b0df-93a6dd2e2f29
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
