apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:40Z"
    generation: 1
    name: projected-keys-missing
    namespace: stock-projected-keys-missing-2s9xjg
    uid: f0747a64-ec71-44ff-a4f4-d782034019c7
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
        name: kube-api-access-s9r4f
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
        - configMap:
            items:
            - key: west
              path: west
            name: peers
        - secret:
            items:
            - key: north
              path: north
            name: peer-keys
    - name: kube-api-access-s9r4f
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
      lastTransitionTime: "2026-12-25T08:10:41Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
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
      lastTransitionTime: "2026-12-25T08:10:40Z"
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
        name: kube-api-access-s9r4f
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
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
    name: projected-keys-missing
    namespace: stock-projected-keys-missing-2s9xjg
    resourceVersion: "12627"
    uid: f0747a64-ec71-44ff-a4f4-d782034019c7
  kind: Event
  lastTimestamp: "2026-12-25T08:10:41Z"
  message: Successfully assigned stock-projected-keys-missing-2s9xjg/projected-keys-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:41Z"
    name: projected-keys-missing.18f470dbebd51a75
    namespace: stock-projected-keys-missing-2s9xjg
    uid: f1987d89-b9d2-4432-983b-f53d8850c81f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: stock-projected-keys-missing-2s9xjg
    resourceVersion: "12639"
    uid: f0747a64-ec71-44ff-a4f4-d782034019c7
  kind: Event
  lastTimestamp: "2026-12-25T08:11:14Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [configmap references non-existent
    config key: west, references non-existent secret key: north]'
  metadata:
    creationTimestamp: "2026-12-25T08:10:49Z"
    name: projected-keys-missing.18f470dc2e6e0d2c
    namespace: stock-projected-keys-missing-2s9xjg
    uid: ef09320c-7a85-4936-8cfd-a2c14ae3d9a6
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
