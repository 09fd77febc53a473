apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:20Z"
    generation: 1
    name: secret-unreadable
    namespace: stock-secret-unreadable-h4htjf
    uid: 4967dfc1-2301-49c1-9429-ba29bec99b77
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: present
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zz4vs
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
    - name: kube-api-access-zz4vs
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
      lastTransitionTime: "2026-12-25T08:34:23Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:20Z"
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
          message: 'failed to sync secret cache: timed out waiting for the condition'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zz4vs
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.202
    podIPs:
    - ip: 10.244.0.202
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-unreadable
    namespace: stock-secret-unreadable-h4htjf
    resourceVersion: "36422"
    uid: 4967dfc1-2301-49c1-9429-ba29bec99b77
  kind: Event
  lastTimestamp: "2026-12-25T08:34:20Z"
  message: Successfully assigned stock-secret-unreadable-h4htjf/secret-unreadable
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:20Z"
    name: secret-unreadable.18f47226640f79b8
    namespace: stock-secret-unreadable-h4htjf
    uid: 5ebe1207-a3c0-4085-9edc-dc6607c5406c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: stock-secret-unreadable-h4htjf
    resourceVersion: "36424"
    uid: 4967dfc1-2301-49c1-9429-ba29bec99b77
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    name: secret-unreadable.18f4722719da220a
    namespace: stock-secret-unreadable-h4htjf
    uid: 537f84c6-a626-4934-8429-88aea9719bc8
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
  firstTimestamp: "2026-12-25T08:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: stock-secret-unreadable-h4htjf
    resourceVersion: "36424"
    uid: 4967dfc1-2301-49c1-9429-ba29bec99b77
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: 'Error: failed to sync secret cache: timed out waiting for the condition'
  metadata:
    creationTimestamp: "2026-12-25T08:34:25Z"
    name: secret-unreadable.18f47227568d995d
    namespace: stock-secret-unreadable-h4htjf
    uid: 2a554ff7-a99a-4ac0-9636-abfc3ac8bd1a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
