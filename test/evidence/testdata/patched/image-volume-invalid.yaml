apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:17Z"
    generation: 1
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-x8dnwx
    uid: 581f53a6-71d2-4fb3-b73c-5ed0acc605bb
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
        name: kube-api-access-97lzh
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
    - name: kube-api-access-97lzh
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
      lastTransitionTime: "2026-12-25T08:35:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:17Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:17Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:17Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:17Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:17Z"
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
        name: kube-api-access-97lzh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.216
    podIPs:
    - ip: 10.244.2.216
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:17Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-x8dnwx
    resourceVersion: "37581"
    uid: 581f53a6-71d2-4fb3-b73c-5ed0acc605bb
  kind: Event
  lastTimestamp: "2026-12-25T08:35:17Z"
  message: Successfully assigned patched-image-volume-invalid-x8dnwx/image-volume-invalid
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:17Z"
    name: image-volume-invalid.18f47233a2d0d5be
    namespace: patched-image-volume-invalid-x8dnwx
    uid: 658e06a2-931d-4a1e-bda6-73c99f1da31d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-x8dnwx
    resourceVersion: "37584"
    uid: 581f53a6-71d2-4fb3-b73c-5ed0acc605bb
  kind: Event
  lastTimestamp: "2026-12-25T08:35:17Z"
  message: 'InvalidImageName: volume "model" has image "MODEL", which is not a valid
    image name'
  metadata:
    creationTimestamp: "2026-12-25T08:35:17Z"
    name: image-volume-invalid.18f47233ab59045a
    namespace: patched-image-volume-invalid-x8dnwx
    uid: 65746580-8b89-4263-9f35-e66a2a5372a6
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
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-x8dnwx
    resourceVersion: "37584"
    uid: 581f53a6-71d2-4fb3-b73c-5ed0acc605bb
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'Failed to apply default image tag "MODEL": couldn''t parse image name
    "MODEL": invalid reference format: repository name (library/MODEL) must be lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:35:32Z"
    name: image-volume-invalid.18f47235dbd19efc
    namespace: patched-image-volume-invalid-x8dnwx
    uid: 43ee4409-826b-44b2-91b5-b5cc54a9e99c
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
  firstTimestamp: "2026-12-25T08:35:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-x8dnwx
    resourceVersion: "37584"
    uid: 581f53a6-71d2-4fb3-b73c-5ed0acc605bb
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:35:32Z"
    name: image-volume-invalid.18f47235dd0e85b6
    namespace: patched-image-volume-invalid-x8dnwx
    uid: 8cd99fc8-7a50-4489-b246-12bdf2ddbae2
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
