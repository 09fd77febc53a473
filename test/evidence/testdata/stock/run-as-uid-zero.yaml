apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:42Z"
    generation: 1
    name: run-as-uid-zero
    namespace: stock-run-as-uid-zero-h9ppb5
    uid: 32645794-7019-459a-904c-f8cf0056726f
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
        name: kube-api-access-49p7j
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
        name: kube-api-access-49p7j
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
    - name: kube-api-access-49p7j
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
      lastTransitionTime: "2026-12-25T08:10:53Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:42Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:42Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:42Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:42Z"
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
        name: kube-api-access-49p7j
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
          message: 'container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_stock-run-as-uid-zero-h9ppb5(32645794-7019-459a-904c-f8cf0056726f)",
            container: prepare)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-49p7j
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.154
    podIPs:
    - ip: 10.244.0.154
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: stock-run-as-uid-zero-h9ppb5
    resourceVersion: "12674"
    uid: 32645794-7019-459a-904c-f8cf0056726f
  kind: Event
  lastTimestamp: "2026-12-25T08:10:43Z"
  message: Successfully assigned stock-run-as-uid-zero-h9ppb5/run-as-uid-zero to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:43Z"
    name: run-as-uid-zero.18f470dc60f6ff80
    namespace: stock-run-as-uid-zero-h9ppb5
    uid: ebbf524c-9227-4bd5-b84e-7665912d2da9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:53Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: stock-run-as-uid-zero-h9ppb5
    resourceVersion: "12691"
    uid: 32645794-7019-459a-904c-f8cf0056726f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:32Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:54Z"
    name: run-as-uid-zero.18f470deeb325f90
    namespace: stock-run-as-uid-zero-h9ppb5
    uid: 1c544bf8-4f0b-43b0-93bd-653cb70b8135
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
  firstTimestamp: "2026-12-25T08:10:53Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: stock-run-as-uid-zero-h9ppb5
    resourceVersion: "12691"
    uid: 32645794-7019-459a-904c-f8cf0056726f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:32Z"
  message: 'Error: container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_stock-run-as-uid-zero-h9ppb5(32645794-7019-459a-904c-f8cf0056726f)",
    container: prepare)'
  metadata:
    creationTimestamp: "2026-12-25T08:10:54Z"
    name: run-as-uid-zero.18f470deebd1cb85
    namespace: stock-run-as-uid-zero-h9ppb5
    uid: 77b1a0b6-8fd7-4e8f-9739-f573e4a63170
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
