apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:55Z"
    generation: 1
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vcrvc9
    uid: 9d87948f-6ee1-42b9-babb-cc657019a18b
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
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pt6jg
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
    - image:
        pullPolicy: IfNotPresent
        reference: MODEL
      name: model
    - name: kube-api-access-pt6jg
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
      lastTransitionTime: "2026-12-25T08:12:04Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:57Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:57Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:57Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:56Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:57Z"
      message: volume "model" has image "MODEL", which is not a valid image name
      observedGeneration: 1
      reason: InvalidImageName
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
          message: 'Failed to apply default image tag "MODEL": couldn''t parse image
            name "MODEL": invalid reference format: repository name (library/MODEL)
            must be lowercase'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pt6jg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.212
    podIPs:
    - ip: 10.244.2.212
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:57Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:57Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vcrvc9
    resourceVersion: "14233"
    uid: 9d87948f-6ee1-42b9-babb-cc657019a18b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:57Z"
  message: 'InvalidImageName: volume "model" has image "MODEL", which is not a valid
    image name'
  metadata:
    creationTimestamp: "2026-12-25T08:11:57Z"
    name: image-volume-invalid.18f470eda1061b93
    namespace: patched-image-volume-invalid-vcrvc9
    uid: c77e7e63-c5d4-4f42-ace4-f94c567f1b57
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
  firstTimestamp: "2026-12-25T08:11:57Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vcrvc9
    resourceVersion: "14220"
    uid: 9d87948f-6ee1-42b9-babb-cc657019a18b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:57Z"
  message: Successfully assigned patched-image-volume-invalid-vcrvc9/image-volume-invalid
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:58Z"
    name: image-volume-invalid.18f470edcc9c872b
    namespace: patched-image-volume-invalid-vcrvc9
    uid: dcca8b27-aeeb-428a-9d42-91dfe309f818
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:04Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vcrvc9
    resourceVersion: "14233"
    uid: 9d87948f-6ee1-42b9-babb-cc657019a18b
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: 'Failed to apply default image tag "MODEL": couldn''t parse image name
    "MODEL": invalid reference format: repository name (library/MODEL) must be lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:12:18Z"
    name: image-volume-invalid.18f470ef40f3f3a2
    namespace: patched-image-volume-invalid-vcrvc9
    uid: 8389daff-c536-4580-8457-941d01e8b5d0
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vcrvc9
    resourceVersion: "14233"
    uid: 9d87948f-6ee1-42b9-babb-cc657019a18b
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:12:19Z"
    name: image-volume-invalid.18f470ef40f94a16
    namespace: patched-image-volume-invalid-vcrvc9
    uid: d20f2081-4897-4898-a776-c61f390d3116
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
