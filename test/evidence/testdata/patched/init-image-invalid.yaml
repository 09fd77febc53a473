apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:19Z"
    generation: 1
    name: init-image-invalid
    namespace: patched-init-image-invalid-s5g7fk
    uid: d0cf2811-54b2-44c0-a0f6-6d35574014ab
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
        name: kube-api-access-6kvnq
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
        name: kube-api-access-6kvnq
        readOnly: true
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
    - name: kube-api-access-6kvnq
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
      lastTransitionTime: "2026-12-25T08:35:28Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: container "prepare" has image "busybox:${TAG}", which is not a valid
        image name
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6kvnq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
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
        name: kube-api-access-6kvnq
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.219
    podIPs:
    - ip: 10.244.2.219
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:19Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-image-invalid
    namespace: patched-init-image-invalid-s5g7fk
    resourceVersion: "37639"
    uid: d0cf2811-54b2-44c0-a0f6-6d35574014ab
  kind: Event
  lastTimestamp: "2026-12-25T08:35:19Z"
  message: Successfully assigned patched-init-image-invalid-s5g7fk/init-image-invalid
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:19Z"
    name: init-image-invalid.18f47234388e0c03
    namespace: patched-init-image-invalid-s5g7fk
    uid: 21298651-52e4-41ad-88c1-7d98c20cd299
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-image-invalid
    namespace: patched-init-image-invalid-s5g7fk
    resourceVersion: "37645"
    uid: d0cf2811-54b2-44c0-a0f6-6d35574014ab
  kind: Event
  lastTimestamp: "2026-12-25T08:35:19Z"
  message: 'InvalidImageName: container "prepare" has image "busybox:${TAG}", which
    is not a valid image name'
  metadata:
    creationTimestamp: "2026-12-25T08:35:19Z"
    name: init-image-invalid.18f47234385bdc26
    namespace: patched-init-image-invalid-s5g7fk
    uid: fd5a1c87-6ace-4efd-8319-a4fc0038a1cb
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
  firstTimestamp: "2026-12-25T08:35:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-image-invalid
    namespace: patched-init-image-invalid-s5g7fk
    resourceVersion: "37645"
    uid: d0cf2811-54b2-44c0-a0f6-6d35574014ab
  kind: Event
  lastTimestamp: "2026-12-25T08:36:05Z"
  message: 'Failed to apply default image tag "busybox:${TAG}": couldn''t parse image
    name "busybox:${TAG}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: init-image-invalid.18f4723623c0a8ae
    namespace: patched-init-image-invalid-s5g7fk
    uid: a31bfb19-d6cb-4230-81ee-fecb3e20fb87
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
  firstTimestamp: "2026-12-25T08:35:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-image-invalid
    namespace: patched-init-image-invalid-s5g7fk
    resourceVersion: "37645"
    uid: d0cf2811-54b2-44c0-a0f6-6d35574014ab
  kind: Event
  lastTimestamp: "2026-12-25T08:36:05Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: init-image-invalid.18f4723623c58a1f
    namespace: patched-init-image-invalid-s5g7fk
    uid: e29ad5ba-5092-49db-80d7-f0663a3bbe7f
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
