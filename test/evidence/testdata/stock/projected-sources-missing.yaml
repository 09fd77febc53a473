apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    generation: 1
    name: projected-sources-missing
    namespace: stock-projected-sources-missing-ptd6tq
    uid: e13708c9-a4d5-4841-8c8e-05c11b9f3f55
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
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-x8sq5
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
    - name: bundle
      projected:
        defaultMode: 420
        sources:
        - secret:
            name: client-cert
        - configMap:
            name: trust
    - name: kube-api-access-x8sq5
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
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:15Z"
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-x8sq5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:15Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: stock-projected-sources-missing-ptd6tq
    resourceVersion: "36163"
    uid: e13708c9-a4d5-4841-8c8e-05c11b9f3f55
  kind: Event
  lastTimestamp: "2026-12-25T08:34:15Z"
  message: Successfully assigned stock-projected-sources-missing-ptd6tq/projected-sources-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: projected-sources-missing.18f4722542b329c6
    namespace: stock-projected-sources-missing-ptd6tq
    uid: ad9fcd0e-1178-4e22-9c1d-5e4ab4d95b35
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: stock-projected-sources-missing-ptd6tq
    resourceVersion: "36167"
    uid: e13708c9-a4d5-4841-8c8e-05c11b9f3f55
  kind: Event
  lastTimestamp: "2026-12-25T08:34:47Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [secret "client-cert" not
    found, configmap "trust" not found]'
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: projected-sources-missing.18f4722556a4ff30
    namespace: stock-projected-sources-missing-ptd6tq
    uid: 8cbfa97e-2123-46c7-942d-7ae91ac3d722
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
