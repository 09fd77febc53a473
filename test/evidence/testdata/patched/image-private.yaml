apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:23Z"
    generation: 1
    name: image-private
    namespace: patched-image-private-dlwmcb
    uid: a5e3f9e2-334e-473e-a195-9aa2a8ec2274
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/private/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lnj6t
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
    - name: kube-api-access-lnj6t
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
    - image: registry.test/private/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "registry.test/private/busybox:1.36": ErrImagePull:
            failed to pull and unpack image "registry.test/private/busybox:1.36":
            failed to resolve reference "registry.test/private/busybox:1.36": pull
            access denied, repository does not exist or may require authorization:
            authorization failed: no basic auth credentials'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lnj6t
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.73
    podIPs:
    - ip: 10.244.1.73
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
    name: image-private
    namespace: patched-image-private-dlwmcb
    resourceVersion: "5607"
    uid: a5e3f9e2-334e-473e-a195-9aa2a8ec2274
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: Successfully assigned patched-image-private-dlwmcb/image-private to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: image-private.18f4756d6d93df45
    namespace: patched-image-private-dlwmcb
    uid: b791bf1b-3e7e-4581-8c17-bcb5d55575a9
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
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-dlwmcb
    resourceVersion: "5609"
    uid: a5e3f9e2-334e-473e-a195-9aa2a8ec2274
  kind: Event
  lastTimestamp: "2026-12-25T09:35:05Z"
  message: Pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: image-private.18f4756da9d82454
    namespace: patched-image-private-dlwmcb
    uid: 71a9c753-77db-4ec8-85f9-0c4610caeb2f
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
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-dlwmcb
    resourceVersion: "5609"
    uid: a5e3f9e2-334e-473e-a195-9aa2a8ec2274
  kind: Event
  lastTimestamp: "2026-12-25T09:35:05Z"
  message: 'Failed to pull image "registry.test/private/busybox:1.36": failed to pull
    and unpack image "registry.test/private/busybox:1.36": failed to resolve reference
    "registry.test/private/busybox:1.36": pull access denied, repository does not
    exist or may require authorization: authorization failed: no basic auth credentials'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: image-private.18f4756daacf06ab
    namespace: patched-image-private-dlwmcb
    uid: ada8637a-6ba1-497b-86f5-627c60cfba40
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
    name: image-private
    namespace: patched-image-private-dlwmcb
    resourceVersion: "5609"
    uid: a5e3f9e2-334e-473e-a195-9aa2a8ec2274
  kind: Event
  lastTimestamp: "2026-12-25T09:35:05Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: image-private.18f4756daafc050c
    namespace: patched-image-private-dlwmcb
    uid: d19cbf04-f861-4c42-baeb-4e8fa4fd91de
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
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-dlwmcb
    resourceVersion: "5609"
    uid: a5e3f9e2-334e-473e-a195-9aa2a8ec2274
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: Back-off pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-private.18f4756de138014d
    namespace: patched-image-private-dlwmcb
    uid: b511db86-4d74-4a8b-8c29-1f8edc3c8a4b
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
    name: image-private
    namespace: patched-image-private-dlwmcb
    resourceVersion: "5609"
    uid: a5e3f9e2-334e-473e-a195-9aa2a8ec2274
  kind: Event
  lastTimestamp: "2026-12-25T09:34:52Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-private.18f4756de1390936
    namespace: patched-image-private-dlwmcb
    uid: f0d51c0e-3f19-4a09-b0ca-6395a81c4186
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
