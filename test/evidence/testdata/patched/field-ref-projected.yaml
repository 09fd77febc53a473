apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    generation: 1
    name: field-ref-projected
    namespace: patched-field-ref-projected-2s57sx
    uid: 039811bd-af14-4bf0-99b2-58c864a70e10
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
        name: kube-api-access-7h2b4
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
    - name: limits
      projected:
        defaultMode: 420
        sources:
        - downwardAPI:
            items:
            - path: cpus
              resourceFieldRef:
                containerName: worker
                divisor: "0"
                resource: limits.cpu
    - name: kube-api-access-7h2b4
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
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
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
        name: kube-api-access-7h2b4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-projected
    namespace: patched-field-ref-projected-2s57sx
    resourceVersion: "37485"
    uid: 039811bd-af14-4bf0-99b2-58c864a70e10
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: 'InvalidFieldReference: volume "limits" reads the resources of container
    "worker", which is not in this pod'
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    name: field-ref-projected.18f47232d2937e39
    namespace: patched-field-ref-projected-2s57sx
    uid: 0100e0da-52dd-4e54-b017-24a19e6e6f24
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
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-projected
    namespace: patched-field-ref-projected-2s57sx
    resourceVersion: "37480"
    uid: 039811bd-af14-4bf0-99b2-58c864a70e10
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: Successfully assigned patched-field-ref-projected-2s57sx/field-ref-projected
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    name: field-ref-projected.18f47232c402c947
    namespace: patched-field-ref-projected-2s57sx
    uid: 82f7979c-a9b5-4bc1-922c-deaffe3c7fd3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-projected
    namespace: patched-field-ref-projected-2s57sx
    resourceVersion: "37485"
    uid: 039811bd-af14-4bf0-99b2-58c864a70e10
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: 'MountVolume.SetUp failed for volume "limits" : container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:18Z"
    name: field-ref-projected.18f47232d2945f99
    namespace: patched-field-ref-projected-2s57sx
    uid: 62346d39-2783-43fd-9aaf-4ae223b0e637
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
