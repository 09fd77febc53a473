apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    generation: 1
    name: run-as-named-user
    namespace: stock-run-as-named-user-8ch88q
    uid: 37c05071-a0a6-46ec-a513-423c69cd7fb8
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
        name: kube-api-access-xtl65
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
    - name: kube-api-access-xtl65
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
      observedGeneration: 1
      status: "True"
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
            cannot verify user is non-root (pod: "run-as-named-user_stock-run-as-named-user-8ch88q(37c05071-a0a6-46ec-a513-423c69cd7fb8)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xtl65
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.190
    podIPs:
    - ip: 10.244.0.190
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
    name: run-as-named-user
    namespace: stock-run-as-named-user-8ch88q
    resourceVersion: "36227"
    uid: 37c05071-a0a6-46ec-a513-423c69cd7fb8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: Successfully assigned stock-run-as-named-user-8ch88q/run-as-named-user
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: run-as-named-user.18f4722576d3410a
    namespace: stock-run-as-named-user-8ch88q
    uid: 4097d761-b75c-4102-baa4-a5810d0349f6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-8ch88q
    resourceVersion: "36229"
    uid: 37c05071-a0a6-46ec-a513-423c69cd7fb8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: Container image "podstartup.test/named-user:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: run-as-named-user.18f47225de14a983
    namespace: stock-run-as-named-user-8ch88q
    uid: 58da430e-339a-488a-8055-9fcd04ddae37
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
  firstTimestamp: "2026-12-25T08:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-8ch88q
    resourceVersion: "36229"
    uid: 37c05071-a0a6-46ec-a513-423c69cd7fb8
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody),
    cannot verify user is non-root (pod: "run-as-named-user_stock-run-as-named-user-8ch88q(37c05071-a0a6-46ec-a513-423c69cd7fb8)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T08:34:18Z"
    name: run-as-named-user.18f47225e1580e08
    namespace: stock-run-as-named-user-8ch88q
    uid: 026b5c46-74c1-4eef-877e-e57920cf94f8
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
