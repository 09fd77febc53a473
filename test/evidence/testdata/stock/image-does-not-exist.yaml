apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    generation: 1
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-tnjccc
    uid: 98bc86c1-eec4-46dd-957e-ea6fb3dccb4e
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/absent/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-t65dj
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-t65dj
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
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/absent/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.test/absent/busybox:1.36": ErrImagePull:
            rpc error: code = NotFound desc = failed to pull and unpack image "registry.test/absent/busybox:1.36":
            failed to resolve reference "registry.test/absent/busybox:1.36": registry.test/absent/busybox:1.36:
            not found'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-t65dj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.70
    podIPs:
    - ip: 10.244.0.70
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-tnjccc
    resourceVersion: "4033"
    uid: 98bc86c1-eec4-46dd-957e-ea6fb3dccb4e
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: Successfully assigned stock-image-does-not-exist-tnjccc/image-does-not-exist
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: image-does-not-exist.18f47562137e7c41
    namespace: stock-image-does-not-exist-tnjccc
    uid: b9102dc6-f562-40b2-9b21-0bad5c41c75d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-tnjccc
    resourceVersion: "4039"
    uid: 98bc86c1-eec4-46dd-957e-ea6fb3dccb4e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: Pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-does-not-exist.18f4756296b9dcff
    namespace: stock-image-does-not-exist-tnjccc
    uid: 17d48a44-3315-4b45-b7b2-2b2368f99ef1
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-tnjccc
    resourceVersion: "4039"
    uid: 98bc86c1-eec4-46dd-957e-ea6fb3dccb4e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: 'Failed to pull image "registry.test/absent/busybox:1.36": rpc error: code
    = NotFound desc = failed to pull and unpack image "registry.test/absent/busybox:1.36":
    failed to resolve reference "registry.test/absent/busybox:1.36": registry.test/absent/busybox:1.36:
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-does-not-exist.18f47562996adbc7
    namespace: stock-image-does-not-exist-tnjccc
    uid: d4a00252-1d7e-4309-88a4-30e1a8adb532
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-tnjccc
    resourceVersion: "4039"
    uid: 98bc86c1-eec4-46dd-957e-ea6fb3dccb4e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-does-not-exist.18f47562996dadac
    namespace: stock-image-does-not-exist-tnjccc
    uid: 7083c6d3-689c-494d-92bf-071d755bcac7
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-tnjccc
    resourceVersion: "4039"
    uid: 98bc86c1-eec4-46dd-957e-ea6fb3dccb4e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:03Z"
  message: Back-off pulling image "registry.test/absent/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-does-not-exist.18f47562ab2e8e71
    namespace: stock-image-does-not-exist-tnjccc
    uid: 7ed924a0-eb1b-4547-9fc2-a2eb2103c0e6
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-does-not-exist
    namespace: stock-image-does-not-exist-tnjccc
    resourceVersion: "4039"
    uid: 98bc86c1-eec4-46dd-957e-ea6fb3dccb4e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:03Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-does-not-exist.18f47562ab333d43
    namespace: stock-image-does-not-exist-tnjccc
    uid: 8f3c947a-4a12-4cc1-ad41-4346afd5cbfb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
