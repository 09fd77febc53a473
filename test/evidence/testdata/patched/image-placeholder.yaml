apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:53Z"
    generation: 1
    name: image-placeholder
    namespace: patched-image-placeholder-ffwt9m
    uid: cc1934f2-cc29-4fec-bd7c-b6b1db427afb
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
        name: kube-api-access-pdr4t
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
    - name: kube-api-access-pdr4t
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
      lastTransitionTime: "2026-12-25T08:12:01Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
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
        name: kube-api-access-pdr4t
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.209
    podIPs:
    - ip: 10.244.2.209
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:54Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-ffwt9m
    resourceVersion: "14199"
    uid: cc1934f2-cc29-4fec-bd7c-b6b1db427afb
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: 'InvalidImageName: container "main" has image "busybox:{{ .Tag }}", which
    is not a valid image name'
  metadata:
    creationTimestamp: "2026-12-25T08:11:55Z"
    name: image-placeholder.18f470ed17f6c433
    namespace: patched-image-placeholder-ffwt9m
    uid: 2176dd7f-1084-411b-969a-a0b879bd0790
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
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-ffwt9m
    resourceVersion: "14190"
    uid: cc1934f2-cc29-4fec-bd7c-b6b1db427afb
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: Successfully assigned patched-image-placeholder-ffwt9m/image-placeholder
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:55Z"
    name: image-placeholder.18f470ed131724f9
    namespace: patched-image-placeholder-ffwt9m
    uid: d06df34c-f501-439a-bd2a-d5659e5b6ca7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:56Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-ffwt9m
    resourceVersion: "14199"
    uid: cc1934f2-cc29-4fec-bd7c-b6b1db427afb
  kind: Event
  lastTimestamp: "2026-12-25T08:11:56Z"
  message: 'MountVolume.SetUp failed for volume "kube-api-access-pdr4t" : [failed
    to fetch token: serviceaccounts "default" is forbidden: User "system:node:podstartup-test-worker"
    cannot create resource "serviceaccounts/token" in API group "" in the namespace
    "patched-image-placeholder-ffwt9m": node: no relationship found between node ''podstartup-test-worker''
    and this object, failed to sync configmap cache: timed out waiting for the condition]'
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: image-placeholder.18f470ed7a714ac4
    namespace: patched-image-placeholder-ffwt9m
    uid: c2e43144-934f-419b-8227-479db13721a1
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-ffwt9m
    resourceVersion: "14199"
    uid: cc1934f2-cc29-4fec-bd7c-b6b1db427afb
  kind: Event
  lastTimestamp: "2026-12-25T08:12:54Z"
  message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t parse
    image name "busybox:{{ .Tag }}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T08:12:18Z"
    name: image-placeholder.18f470eea600c286
    namespace: patched-image-placeholder-ffwt9m
    uid: 80d26d44-7d57-4574-81fa-28e146168aca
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
  firstTimestamp: "2026-12-25T08:12:01Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: patched-image-placeholder-ffwt9m
    resourceVersion: "14199"
    uid: cc1934f2-cc29-4fec-bd7c-b6b1db427afb
  kind: Event
  lastTimestamp: "2026-12-25T08:12:54Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:12:18Z"
    name: image-placeholder.18f470eea60209c5
    namespace: patched-image-placeholder-ffwt9m
    uid: 8dc80da7-1554-41e0-ba8d-26ce6e26bc65
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
