apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:47Z"
    generation: 1
    name: field-ref-volume
    namespace: patched-field-ref-volume-kbslmg
    uid: e8cf343a-326e-47c0-bc40-d5eb5c5cd570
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
      - mountPath: /mnt/limits
        name: limits
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hxqvz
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
    - downwardAPI:
        defaultMode: 420
        items:
        - path: cpus
          resourceFieldRef:
            containerName: worker
            divisor: "0"
            resource: limits.cpu
      name: limits
    - name: kube-api-access-hxqvz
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
      lastTransitionTime: "2026-12-25T08:11:49Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:49Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:49Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:49Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:49Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:50Z"
      message: volume "limits" reads the resources of container "worker", which is
        not in this pod
      observedGeneration: 1
      reason: InvalidFieldReference
      status: "True"
      type: FailedToStartup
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
          message: volume "limits" reads the resources of container "worker", which
            is not in this pod
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/limits
        name: limits
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hxqvz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:49Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-volume
    namespace: patched-field-ref-volume-kbslmg
    resourceVersion: "14122"
    uid: e8cf343a-326e-47c0-bc40-d5eb5c5cd570
  kind: Event
  lastTimestamp: "2026-12-25T08:11:50Z"
  message: 'InvalidFieldReference: volume "limits" reads the resources of container
    "worker", which is not in this pod'
  metadata:
    creationTimestamp: "2026-12-25T08:11:50Z"
    name: field-ref-volume.18f470ebf7cbf639
    namespace: patched-field-ref-volume-kbslmg
    uid: f581b3ee-5be6-4214-8e86-0759b0fd0886
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:49Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-volume
    namespace: patched-field-ref-volume-kbslmg
    resourceVersion: "14106"
    uid: e8cf343a-326e-47c0-bc40-d5eb5c5cd570
  kind: Event
  lastTimestamp: "2026-12-25T08:11:49Z"
  message: Successfully assigned patched-field-ref-volume-kbslmg/field-ref-volume
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:52Z"
    name: field-ref-volume.18f470ebef996a22
    namespace: patched-field-ref-volume-kbslmg
    uid: 1ee45797-51f7-4186-b5dc-ec501d7b7450
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 8
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-volume
    namespace: patched-field-ref-volume-kbslmg
    resourceVersion: "14122"
    uid: e8cf343a-326e-47c0-bc40-d5eb5c5cd570
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'MountVolume.SetUp failed for volume "limits" : container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: field-ref-volume.18f470ebf7cd1482
    namespace: patched-field-ref-volume-kbslmg
    uid: 7f4761bb-02a3-43b3-b691-119f1489cbdb
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
