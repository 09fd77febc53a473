apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    generation: 1
    name: still-starting
    namespace: patched-still-starting-9nqrgr
    uid: 199d497c-36c3-44cd-bf29-8bb5cacaa72d
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/slow/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fx7nm
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-worker
    nodeSelector:
      podstartup.test/role: patched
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
    - name: kube-api-access-fx7nm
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
      lastTransitionTime: "2026-12-25T09:34:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:36Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/slow/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fx7nm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: still-starting
    namespace: patched-still-starting-9nqrgr
    resourceVersion: "6292"
    uid: 199d497c-36c3-44cd-bf29-8bb5cacaa72d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:36Z"
  message: Successfully assigned patched-still-starting-9nqrgr/still-starting to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: still-starting.18f4757059c7ae16
    namespace: patched-still-starting-9nqrgr
    uid: 633034cc-e3d2-4e3e-af57-8ed7a966ebd1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: still-starting
    namespace: patched-still-starting-9nqrgr
    resourceVersion: "6296"
    uid: 199d497c-36c3-44cd-bf29-8bb5cacaa72d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: Pulling image "registry.test/slow/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: still-starting.18f47570c881c07b
    namespace: patched-still-starting-9nqrgr
    uid: 4882f128-3f05-4bfb-9d5f-882dc61f625b
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
