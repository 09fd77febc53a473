apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    generation: 1
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-xtz6px
    uid: 8ccbfd1a-8b03-4389-a3bd-9246b47abd01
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
        name: kube-api-access-ffk26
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
    - name: kube-api-access-ffk26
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
      lastTransitionTime: "2026-12-26T10:31:23Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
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
        name: kube-api-access-ffk26
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-xtz6px
    resourceVersion: "2647"
    uid: 8ccbfd1a-8b03-4389-a3bd-9246b47abd01
  kind: Event
  lastTimestamp: "2026-12-26T10:31:23Z"
  message: Successfully assigned patched-image-volume-invalid-xtz6px/image-volume-invalid
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: image-volume-invalid.18f4c71e35578265
    namespace: patched-image-volume-invalid-xtz6px
    uid: d2ed7ded-7565-4d14-a841-b0144f4468d8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-xtz6px
    resourceVersion: "2653"
    uid: 8ccbfd1a-8b03-4389-a3bd-9246b47abd01
  kind: Event
  lastTimestamp: "2026-12-26T10:31:23Z"
  message: 'InvalidImageName: volume "model" has image "MODEL", which is not a valid
    image name'
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: image-volume-invalid.18f4c71e39eed51f
    namespace: patched-image-volume-invalid-xtz6px
    uid: 9c501e1c-f165-4e7a-9f67-a3b0f8b6ae4f
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-xtz6px
    resourceVersion: "2653"
    uid: 8ccbfd1a-8b03-4389-a3bd-9246b47abd01
  kind: Event
  lastTimestamp: "2026-12-26T10:31:48Z"
  message: 'Failed to apply default image tag "MODEL": couldn''t parse image name
    "MODEL": invalid reference format: repository name (library/MODEL) must be lowercase'
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: image-volume-invalid.18f4c71e39f20aa9
    namespace: patched-image-volume-invalid-xtz6px
    uid: 7d134229-ca36-400a-8d80-ea12ad4cf400
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-xtz6px
    resourceVersion: "2653"
    uid: 8ccbfd1a-8b03-4389-a3bd-9246b47abd01
  kind: Event
  lastTimestamp: "2026-12-26T10:31:48Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: image-volume-invalid.18f4c71e39f222c2
    namespace: patched-image-volume-invalid-xtz6px
    uid: a7f10087-e95d-4767-a3e9-dc7ab6b4dc30
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
