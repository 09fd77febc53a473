apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    generation: 1
    name: init-image-invalid
    namespace: patched-init-image-invalid-wq6kzf
    uid: 322bdd2f-3c54-4c97-9e33-dea741e8b204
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
        name: kube-api-access-r8mlh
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
        name: kube-api-access-r8mlh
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
    - name: kube-api-access-r8mlh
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
      lastTransitionTime: "2026-12-25T09:34:30Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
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
        name: kube-api-access-r8mlh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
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
        name: kube-api-access-r8mlh
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.80
    podIPs:
    - ip: 10.244.1.80
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:26Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-image-invalid
    namespace: patched-init-image-invalid-wq6kzf
    resourceVersion: "5670"
    uid: 322bdd2f-3c54-4c97-9e33-dea741e8b204
  kind: Event
  lastTimestamp: "2026-12-25T09:34:26Z"
  message: 'InvalidImageName: container "prepare" has image "busybox:${TAG}", which
    is not a valid image name'
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: init-image-invalid.18f4756df0e5a524
    namespace: patched-init-image-invalid-wq6kzf
    uid: 1ec341c9-f4c2-4ac4-bcff-9aefbe0da1f7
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
  firstTimestamp: "2026-12-25T09:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-image-invalid
    namespace: patched-init-image-invalid-wq6kzf
    resourceVersion: "5668"
    uid: 322bdd2f-3c54-4c97-9e33-dea741e8b204
  kind: Event
  lastTimestamp: "2026-12-25T09:34:26Z"
  message: Successfully assigned patched-init-image-invalid-wq6kzf/init-image-invalid
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: init-image-invalid.18f4756df1bdbe0e
    namespace: patched-init-image-invalid-wq6kzf
    uid: 69cbbe34-c7d4-40d5-a1e1-9321b31894ac
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-image-invalid
    namespace: patched-init-image-invalid-wq6kzf
    resourceVersion: "5670"
    uid: 322bdd2f-3c54-4c97-9e33-dea741e8b204
  kind: Event
  lastTimestamp: "2026-12-25T09:35:05Z"
  message: 'Failed to apply default image tag "busybox:${TAG}": couldn''t parse image
    name "busybox:${TAG}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: init-image-invalid.18f4756ef2025aec
    namespace: patched-init-image-invalid-wq6kzf
    uid: f9058bd9-7074-4101-ac22-4dc693d0bfbd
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
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-image-invalid
    namespace: patched-init-image-invalid-wq6kzf
    resourceVersion: "5670"
    uid: 322bdd2f-3c54-4c97-9e33-dea741e8b204
  kind: Event
  lastTimestamp: "2026-12-25T09:35:05Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: init-image-invalid.18f4756ef203acbb
    namespace: patched-init-image-invalid-wq6kzf
    uid: d56acade-3f2c-4161-b9b2-9aea79ce48bf
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
