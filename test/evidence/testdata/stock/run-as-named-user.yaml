apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:41Z"
    generation: 1
    name: run-as-named-user
    namespace: stock-run-as-named-user-kvnqq4
    uid: 6c381ac6-b012-4fe4-848f-14ca8cba6277
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: podstartup.test/named-user:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rfqg6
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
    securityContext:
      runAsNonRoot: true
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
    - name: kube-api-access-rfqg6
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
      lastTransitionTime: "2026-12-25T08:10:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: podstartup.test/named-user:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'container has runAsNonRoot and image has non-numeric user (nobody),
            cannot verify user is non-root (pod: "run-as-named-user_stock-run-as-named-user-kvnqq4(6c381ac6-b012-4fe4-848f-14ca8cba6277)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rfqg6
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.152
    podIPs:
    - ip: 10.244.0.152
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-kvnqq4
    resourceVersion: "12647"
    uid: 6c381ac6-b012-4fe4-848f-14ca8cba6277
  kind: Event
  lastTimestamp: "2026-12-25T08:10:41Z"
  message: Successfully assigned stock-run-as-named-user-kvnqq4/run-as-named-user
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:42Z"
    name: run-as-named-user.18f470dc157ccf3b
    namespace: stock-run-as-named-user-kvnqq4
    uid: bca83758-5a06-4d6f-bcb3-bb0f456aaba4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-kvnqq4
    resourceVersion: "12654"
    uid: 6c381ac6-b012-4fe4-848f-14ca8cba6277
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: Container image "podstartup.test/named-user:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: run-as-named-user.18f470df35231191
    namespace: stock-run-as-named-user-kvnqq4
    uid: 2754abdd-239a-4493-adfc-26bb496d569c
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-kvnqq4
    resourceVersion: "12654"
    uid: 6c381ac6-b012-4fe4-848f-14ca8cba6277
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody),
    cannot verify user is non-root (pod: "run-as-named-user_stock-run-as-named-user-kvnqq4(6c381ac6-b012-4fe4-848f-14ca8cba6277)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: run-as-named-user.18f470df362b3be9
    namespace: stock-run-as-named-user-kvnqq4
    uid: a40e4b18-8a9a-409b-8560-d05254e0a577
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
