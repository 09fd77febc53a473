apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    generation: 1
    name: field-ref-volume
    namespace: patched-field-ref-volume-nnrbf6
    uid: 090ed96b-e4b0-4038-8e90-181bcced2c23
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
        name: kube-api-access-czgff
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
    - name: kube-api-access-czgff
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
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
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
        name: kube-api-access-czgff
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-volume
    namespace: patched-field-ref-volume-nnrbf6
    resourceVersion: "5485"
    uid: 090ed96b-e4b0-4038-8e90-181bcced2c23
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Successfully assigned patched-field-ref-volume-nnrbf6/field-ref-volume
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: field-ref-volume.18f4756c9fff14cb
    namespace: patched-field-ref-volume-nnrbf6
    uid: 1288a3ad-0649-46ea-a8f7-2efa9eb084ed
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-volume
    namespace: patched-field-ref-volume-nnrbf6
    resourceVersion: "5492"
    uid: 090ed96b-e4b0-4038-8e90-181bcced2c23
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: 'InvalidFieldReference: volume "limits" reads the resources of container
    "worker", which is not in this pod'
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: field-ref-volume.18f4756ca065ce25
    namespace: patched-field-ref-volume-nnrbf6
    uid: 97112989-82ec-4d22-af0f-91dbe4b1debc
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-volume
    namespace: patched-field-ref-volume-nnrbf6
    resourceVersion: "5492"
    uid: 090ed96b-e4b0-4038-8e90-181bcced2c23
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: 'MountVolume.SetUp failed for volume "limits" : container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: field-ref-volume.18f4756ca0669e1c
    namespace: patched-field-ref-volume-nnrbf6
    uid: f16a8c56-ddb3-4d1f-a556-68d3c56c645e
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
