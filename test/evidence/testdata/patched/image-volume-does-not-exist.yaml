apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    generation: 1
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-lpfpch
    uid: a31e6bea-b2d2-4b73-9587-b7259597b070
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
        name: kube-api-access-4kkz5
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
        reference: registry.test/absent/model:1
      name: model
    - name: kube-api-access-4kkz5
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
      lastTransitionTime: "2026-12-25T09:34:25Z"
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
          message: 'Back-off pulling image "registry.test/absent/model:1": ErrImagePull:
            rpc error: code = NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
            failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
            not found'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4kkz5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.74
    podIPs:
    - ip: 10.244.1.74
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
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-lpfpch
    resourceVersion: "5613"
    uid: a31e6bea-b2d2-4b73-9587-b7259597b070
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: Successfully assigned patched-image-volume-does-not-exist-lpfpch/image-volume-does-not-exist
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: image-volume-does-not-exist.18f4756d82b02ea6
    namespace: patched-image-volume-does-not-exist-lpfpch
    uid: 3063c7ed-1fd9-48bc-b769-9df3d52774c4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-lpfpch
    resourceVersion: "5619"
    uid: a31e6bea-b2d2-4b73-9587-b7259597b070
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: Pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-volume-does-not-exist.18f4756dc72599f0
    namespace: patched-image-volume-does-not-exist-lpfpch
    uid: 34c13221-2239-4e7f-8129-462a65b087a5
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-lpfpch
    resourceVersion: "5619"
    uid: a31e6bea-b2d2-4b73-9587-b7259597b070
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: 'Failed to pull image "registry.test/absent/model:1": rpc error: code =
    NotFound desc = failed to pull and unpack image "registry.test/absent/model:1":
    failed to resolve reference "registry.test/absent/model:1": registry.test/absent/model:1:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-volume-does-not-exist.18f4756dc7b91e24
    namespace: patched-image-volume-does-not-exist-lpfpch
    uid: 10270379-9880-478d-86fc-f20372fd2438
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-lpfpch
    resourceVersion: "5619"
    uid: a31e6bea-b2d2-4b73-9587-b7259597b070
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-volume-does-not-exist.18f4756dc7bd5862
    namespace: patched-image-volume-does-not-exist-lpfpch
    uid: d261ea7d-349f-4002-a4b2-a89a1983df16
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-lpfpch
    resourceVersion: "5619"
    uid: a31e6bea-b2d2-4b73-9587-b7259597b070
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: Back-off pulling image "registry.test/absent/model:1"
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-volume-does-not-exist.18f4756de0fab7ad
    namespace: patched-image-volume-does-not-exist-lpfpch
    uid: 119ac2f4-7547-4761-a7fa-600604cab975
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-does-not-exist
    namespace: patched-image-volume-does-not-exist-lpfpch
    resourceVersion: "5619"
    uid: a31e6bea-b2d2-4b73-9587-b7259597b070
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-volume-does-not-exist.18f4756de1138418
    namespace: patched-image-volume-does-not-exist-lpfpch
    uid: c8005a6a-b361-41c9-a2f1-e27bded9d40c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
