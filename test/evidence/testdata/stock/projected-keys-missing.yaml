apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    generation: 1
    name: projected-keys-missing
    namespace: stock-projected-keys-missing-jgqsbs
    uid: 5e00c5ad-7ad5-46e1-9444-5cadf9be5c2f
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
        name: kube-api-access-zcvtk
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
    - name: kube-api-access-zcvtk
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
      lastTransitionTime: "2026-12-25T09:33:38Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:38Z"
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
        name: kube-api-access-zcvtk
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: stock-projected-keys-missing-jgqsbs
    resourceVersion: "4284"
    uid: 5e00c5ad-7ad5-46e1-9444-5cadf9be5c2f
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: Successfully assigned stock-projected-keys-missing-jgqsbs/projected-keys-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: projected-keys-missing.18f47562dcf2fb84
    namespace: stock-projected-keys-missing-jgqsbs
    uid: 8774fca6-370c-4c39-9acb-aaed9e5ec5b1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: stock-projected-keys-missing-jgqsbs
    resourceVersion: "4286"
    uid: 5e00c5ad-7ad5-46e1-9444-5cadf9be5c2f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:10Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [configmap references non-existent
    config key: west, references non-existent secret key: north]'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: projected-keys-missing.18f47562eb5ebd7c
    namespace: stock-projected-keys-missing-jgqsbs
    uid: 88003238-48b8-45c2-b6a6-c7db7ae428cc
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
