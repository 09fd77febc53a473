apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    generation: 1
    name: init-image-invalid
    namespace: stock-init-image-invalid-9vvdv9
    uid: b371dff4-be3a-4596-a6c4-4ebd48412df7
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wrffz
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      image: busybox:${TAG}
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wrffz
        readOnly: true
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
    - name: kube-api-access-wrffz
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
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wrffz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    initContainerStatuses:
    - image: busybox:${TAG}
      imageID: ""
      lastState: {}
      name: prepare
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "busybox:${TAG}": couldn''t
            parse image name "busybox:${TAG}": invalid reference format'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wrffz
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.79
    podIPs:
    - ip: 10.244.0.79
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-image-invalid
    namespace: stock-init-image-invalid-9vvdv9
    resourceVersion: "4151"
    uid: b371dff4-be3a-4596-a6c4-4ebd48412df7
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: Successfully assigned stock-init-image-invalid-9vvdv9/init-image-invalid
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: init-image-invalid.18f475627f55be18
    namespace: stock-init-image-invalid-9vvdv9
    uid: 5b6bc4fa-86ad-4702-83f2-eb9fd3587e62
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-image-invalid
    namespace: stock-init-image-invalid-9vvdv9
    resourceVersion: "4153"
    uid: b371dff4-be3a-4596-a6c4-4ebd48412df7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'Failed to apply default image tag "busybox:${TAG}": couldn''t parse image
    name "busybox:${TAG}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: init-image-invalid.18f475630df44873
    namespace: stock-init-image-invalid-9vvdv9
    uid: 80c7b7fe-bbd1-4cf6-8623-2e1b00b96c65
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-image-invalid
    namespace: stock-init-image-invalid-9vvdv9
    resourceVersion: "4153"
    uid: b371dff4-be3a-4596-a6c4-4ebd48412df7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: init-image-invalid.18f475630df4b0bf
    namespace: stock-init-image-invalid-9vvdv9
    uid: 15cfe88f-1a12-43ab-aaca-f126b0b2a190
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
