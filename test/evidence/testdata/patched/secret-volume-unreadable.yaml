apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    generation: 1
    name: secret-volume-unreadable
    namespace: patched-secret-volume-unreadable-qrp2ll
    uid: f729335e-050d-4e0b-bcba-65be72384091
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
        name: kube-api-access-m4qpf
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: issued
    - name: kube-api-access-m4qpf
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
      lastTransitionTime: "2026-12-25T08:35:40Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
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
        name: kube-api-access-m4qpf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-unreadable
    namespace: patched-secret-volume-unreadable-qrp2ll
    resourceVersion: "38177"
    uid: f729335e-050d-4e0b-bcba-65be72384091
  kind: Event
  lastTimestamp: "2026-12-25T08:35:40Z"
  message: Successfully assigned patched-secret-volume-unreadable-qrp2ll/secret-volume-unreadable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: secret-volume-unreadable.18f472391ee7f8cf
    namespace: patched-secret-volume-unreadable-qrp2ll
    uid: 8f498e21-8100-4fc8-9b93-2a545cfd0e26
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-unreadable
    namespace: patched-secret-volume-unreadable-qrp2ll
    resourceVersion: "38181"
    uid: f729335e-050d-4e0b-bcba-65be72384091
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'MountVolume.SetUp failed for volume "certs" : failed to sync secret cache:
    timed out waiting for the condition'
  metadata:
    creationTimestamp: "2026-12-25T08:35:47Z"
    name: secret-volume-unreadable.18f47239a430c68d
    namespace: patched-secret-volume-unreadable-qrp2ll
    uid: 8205bb9d-1519-40ec-a667-5181794c2759
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
