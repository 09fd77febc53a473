apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    generation: 1
    name: secret-missing
    namespace: stock-secret-missing-x9rwmn
    uid: 1784d622-8b76-4617-84a8-b8644a6b6482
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
            name: db
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ztm9b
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
    - name: kube-api-access-ztm9b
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
          message: secret "db" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ztm9b
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.98
    podIPs:
    - ip: 10.244.0.98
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
    name: secret-missing
    namespace: stock-secret-missing-x9rwmn
    resourceVersion: "4495"
    uid: 1784d622-8b76-4617-84a8-b8644a6b6482
  kind: Event
  lastTimestamp: "2026-12-25T09:33:41Z"
  message: Successfully assigned stock-secret-missing-x9rwmn/secret-missing to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: secret-missing.18f47563847a414f
    namespace: stock-secret-missing-x9rwmn
    uid: 54c52362-5d94-406e-af37-c27e53fecd2c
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
    name: secret-missing
    namespace: stock-secret-missing-x9rwmn
    resourceVersion: "4496"
    uid: 1784d622-8b76-4617-84a8-b8644a6b6482
  kind: Event
  lastTimestamp: "2026-12-25T09:34:07Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-missing.18f47563eee2ac67
    namespace: stock-secret-missing-x9rwmn
    uid: d0b84650-c0b8-465d-90eb-74ae24d2f184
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
    name: secret-missing
    namespace: stock-secret-missing-x9rwmn
    resourceVersion: "4496"
    uid: 1784d622-8b76-4617-84a8-b8644a6b6482
  kind: Event
  lastTimestamp: "2026-12-25T09:34:07Z"
  message: 'Error: secret "db" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-missing.18f47563eee593b3
    namespace: stock-secret-missing-x9rwmn
    uid: 9d72c075-d01b-4626-a44a-c574d574a3ba
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
