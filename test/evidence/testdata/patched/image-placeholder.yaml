apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    generation: 1
    name: image-placeholder
    namespace: patched-image-placeholder-q659lw
    uid: 8e28ead3-7e51-49e3-9e5a-93061dd5cdea
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:{{ .Tag }}
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-d5rd5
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
    - name: kube-api-access-d5rd5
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
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      message: container "main" has image "busybox:{{ .Tag }}", which is not a valid
        image name
      observedGeneration: 1
      reason: InvalidImageName
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: busybox:{{ .Tag }}
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t
            parse image name "busybox:{{ .Tag }}": invalid reference format'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-d5rd5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.79
    podIPs:
    - ip: 10.244.1.79
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-q659lw
    resourceVersion: "5612"
    uid: 8e28ead3-7e51-49e3-9e5a-93061dd5cdea
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: Successfully assigned patched-image-placeholder-q659lw/image-placeholder
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: image-placeholder.18f4756d7996994f
    namespace: patched-image-placeholder-q659lw
    uid: 247b979e-a5ac-4055-a417-1599130e7974
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-q659lw
    resourceVersion: "5617"
    uid: 8e28ead3-7e51-49e3-9e5a-93061dd5cdea
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: 'InvalidImageName: container "main" has image "busybox:{{ .Tag }}", which
    is not a valid image name'
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: image-placeholder.18f4756d7928cda8
    namespace: patched-image-placeholder-q659lw
    uid: 7dffc964-e160-4d08-aba3-f7931cb4c2d5
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-q659lw
    resourceVersion: "5617"
    uid: 8e28ead3-7e51-49e3-9e5a-93061dd5cdea
  kind: Event
  lastTimestamp: "2026-12-25T09:35:09Z"
  message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t parse
    image name "busybox:{{ .Tag }}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: image-placeholder.18f4756ebc8896be
    namespace: patched-image-placeholder-q659lw
    uid: 5d4e4b88-7ab5-4788-9aae-c803a8a2ddba
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-q659lw
    resourceVersion: "5617"
    uid: 8e28ead3-7e51-49e3-9e5a-93061dd5cdea
  kind: Event
  lastTimestamp: "2026-12-25T09:35:09Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: image-placeholder.18f4756ebc8912ad
    namespace: patched-image-placeholder-q659lw
    uid: 88c1b007-deed-47dc-aca6-f62240a1d8a1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
