apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    generation: 1
    name: secret-volume-missing
    namespace: stock-secret-volume-missing-zqvvp8
    uid: 4ad1f719-6a17-46c8-9115-821ec6e043d5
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
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qknsw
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: tls
    - name: kube-api-access-qknsw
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
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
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
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qknsw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: stock-secret-volume-missing-zqvvp8
    resourceVersion: "4330"
    uid: 4ad1f719-6a17-46c8-9115-821ec6e043d5
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: Successfully assigned stock-secret-volume-missing-zqvvp8/secret-volume-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: secret-volume-missing.18f47563039f9bce
    namespace: stock-secret-volume-missing-zqvvp8
    uid: d6ab531f-4ae4-4c84-910f-da2abb8058f9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: stock-secret-volume-missing-zqvvp8
    resourceVersion: "4334"
    uid: 4ad1f719-6a17-46c8-9115-821ec6e043d5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:11Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "tls" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: secret-volume-missing.18f4756310bc805b
    namespace: stock-secret-volume-missing-zqvvp8
    uid: 1af67dfc-5859-413f-b0d3-b6024e97eaeb
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
