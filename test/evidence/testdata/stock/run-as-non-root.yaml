apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:30Z"
    generation: 1
    name: run-as-non-root
    namespace: stock-run-as-non-root-xdkbcw
    uid: 5ed2399e-24f8-4af0-b7fc-249c1454416f
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      securityContext:
        runAsNonRoot: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q57dt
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
    - name: kube-api-access-q57dt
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
      lastTransitionTime: "2026-12-26T10:30:32Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:30Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:30Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:30Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:30Z"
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
          message: 'container has runAsNonRoot and image will run as root (pod: "run-as-non-root_stock-run-as-non-root-xdkbcw(5ed2399e-24f8-4af0-b7fc-249c1454416f)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q57dt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.6
    podIPs:
    - ip: 10.244.0.6
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:30Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-xdkbcw
    resourceVersion: "451"
    uid: 5ed2399e-24f8-4af0-b7fc-249c1454416f
  kind: Event
  lastTimestamp: "2026-12-26T10:30:30Z"
  message: Successfully assigned stock-run-as-non-root-xdkbcw/run-as-non-root to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:30Z"
    name: run-as-non-root.18f4c711cadb6098
    namespace: stock-run-as-non-root-xdkbcw
    uid: 3abc9dca-293d-4eaa-bae2-44b24acfa032
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-xdkbcw
    resourceVersion: "457"
    uid: 5ed2399e-24f8-4af0-b7fc-249c1454416f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:32Z"
    name: run-as-non-root.18f4c71230cd04e2
    namespace: stock-run-as-non-root-xdkbcw
    uid: f50d4f26-ea38-4dee-9efe-21788099cf05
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
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-xdkbcw
    resourceVersion: "457"
    uid: 5ed2399e-24f8-4af0-b7fc-249c1454416f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:01Z"
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "run-as-non-root_stock-run-as-non-root-xdkbcw(5ed2399e-24f8-4af0-b7fc-249c1454416f)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-26T10:30:32Z"
    name: run-as-non-root.18f4c71231a9fa76
    namespace: stock-run-as-non-root-xdkbcw
    uid: 7bec7bd4-73cf-42c9-a56b-04f763274822
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
