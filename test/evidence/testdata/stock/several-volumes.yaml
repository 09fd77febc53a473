apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    generation: 1
    name: several-volumes
    namespace: stock-several-volumes-wrh72g
    uid: f45f8382-5a58-43a0-907e-2b795e7b678f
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
      - mountPath: /mnt/theme
        name: theme
      - mountPath: /mnt/auth
        name: auth
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gstwc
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
    - configMap:
        defaultMode: 420
        name: colours
      name: theme
    - name: auth
      secret:
        defaultMode: 420
        secretName: users
    - name: kube-api-access-gstwc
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
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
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
      - mountPath: /mnt/theme
        name: theme
      - mountPath: /mnt/auth
        name: auth
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gstwc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: stock-several-volumes-wrh72g
    resourceVersion: "4680"
    uid: f45f8382-5a58-43a0-907e-2b795e7b678f
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: Successfully assigned stock-several-volumes-wrh72g/several-volumes to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: several-volumes.18f47564273bc4d3
    namespace: stock-several-volumes-wrh72g
    uid: cd4eec55-a074-4ab3-b356-952e9cd36300
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: stock-several-volumes-wrh72g
    resourceVersion: "4683"
    uid: f45f8382-5a58-43a0-907e-2b795e7b678f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'MountVolume.SetUp failed for volume "theme" : configmap "colours" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: several-volumes.18f4756430a6b770
    namespace: stock-several-volumes-wrh72g
    uid: 3859bfc8-22f1-404c-969a-0deb5523c9b1
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-volumes
    namespace: stock-several-volumes-wrh72g
    resourceVersion: "4683"
    uid: f45f8382-5a58-43a0-907e-2b795e7b678f
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'MountVolume.SetUp failed for volume "auth" : secret "users" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: several-volumes.18f4756430af265c
    namespace: stock-several-volumes-wrh72g
    uid: 8c867541-5dcd-4763-975e-7453e51b9631
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
