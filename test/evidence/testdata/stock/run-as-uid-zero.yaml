apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    generation: 1
    name: run-as-uid-zero
    namespace: stock-run-as-uid-zero-zjjw4t
    uid: 8e1808d1-b090-4676-969c-d4aceae778cd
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
        name: kube-api-access-lhjcs
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      securityContext:
        runAsNonRoot: true
        runAsUser: 0
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lhjcs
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
    - name: kube-api-access-lhjcs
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
      lastTransitionTime: "2026-12-25T08:34:18Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:16Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:16Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:16Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:16Z"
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
        name: kube-api-access-lhjcs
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
          message: 'container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_stock-run-as-uid-zero-zjjw4t(8e1808d1-b090-4676-969c-d4aceae778cd)",
            container: prepare)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lhjcs
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.188
    podIPs:
    - ip: 10.244.0.188
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:16Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: stock-run-as-uid-zero-zjjw4t
    resourceVersion: "36211"
    uid: 8e1808d1-b090-4676-969c-d4aceae778cd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: Successfully assigned stock-run-as-uid-zero-zjjw4t/run-as-uid-zero to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: run-as-uid-zero.18f472256e7058c1
    namespace: stock-run-as-uid-zero-zjjw4t
    uid: af35a02b-790e-4a22-a49f-774e36ca81fd
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: stock-run-as-uid-zero-zjjw4t
    resourceVersion: "36214"
    uid: 8e1808d1-b090-4676-969c-d4aceae778cd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:47Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: run-as-uid-zero.18f47225e28d4143
    namespace: stock-run-as-uid-zero-zjjw4t
    uid: 61f709a4-df0a-4d55-b8a0-9ac830da3e8f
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: stock-run-as-uid-zero-zjjw4t
    resourceVersion: "36214"
    uid: 8e1808d1-b090-4676-969c-d4aceae778cd
  kind: Event
  lastTimestamp: "2026-12-25T08:34:47Z"
  message: 'Error: container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_stock-run-as-uid-zero-zjjw4t(8e1808d1-b090-4676-969c-d4aceae778cd)",
    container: prepare)'
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: run-as-uid-zero.18f47225e3b80764
    namespace: stock-run-as-uid-zero-zjjw4t
    uid: 77781cb3-34e5-4b92-a68a-ef10f0bb3379
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
