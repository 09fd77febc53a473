apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    generation: 1
    name: registry-unreachable
    namespace: patched-registry-unreachable-qtwfvv
    uid: 5dc36142-0eae-4bee-97fd-a7b7a7279297
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/down/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5jznx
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
    - name: kube-api-access-5jznx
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
      lastTransitionTime: "2026-12-25T09:34:32Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:30Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/down/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to pull and unpack image "registry.test/down/busybox:1.36":
            failed to resolve reference "registry.test/down/busybox:1.36": unexpected
            status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
            503 Service Unavailable'
          reason: ErrImagePull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5jznx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.86
    podIPs:
    - ip: 10.244.1.86
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-qtwfvv
    resourceVersion: "5872"
    uid: 5dc36142-0eae-4bee-97fd-a7b7a7279297
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: Successfully assigned patched-registry-unreachable-qtwfvv/registry-unreachable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: registry-unreachable.18f4756f0a1b9a46
    namespace: patched-registry-unreachable-qtwfvv
    uid: cd8b1715-c4c1-4e52-85aa-b5053f8e30f4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-qtwfvv
    resourceVersion: "5881"
    uid: 5dc36142-0eae-4bee-97fd-a7b7a7279297
  kind: Event
  lastTimestamp: "2026-12-25T09:34:46Z"
  message: Pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: registry-unreachable.18f4756f4d87f0c3
    namespace: patched-registry-unreachable-qtwfvv
    uid: 0e169c50-5563-496c-827e-9312e9e23dce
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-qtwfvv
    resourceVersion: "5881"
    uid: 5dc36142-0eae-4bee-97fd-a7b7a7279297
  kind: Event
  lastTimestamp: "2026-12-25T09:34:46Z"
  message: 'Failed to pull image "registry.test/down/busybox:1.36": failed to pull
    and unpack image "registry.test/down/busybox:1.36": failed to resolve reference
    "registry.test/down/busybox:1.36": unexpected status from HEAD request to http://127.0.0.1:5000/v2/down/busybox/manifests/1.36?ns=registry.test:
    503 Service Unavailable'
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: registry-unreachable.18f4756f509450b1
    namespace: patched-registry-unreachable-qtwfvv
    uid: 40d19043-54b3-40de-8c98-770693b5cb11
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
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-qtwfvv
    resourceVersion: "5881"
    uid: 5dc36142-0eae-4bee-97fd-a7b7a7279297
  kind: Event
  lastTimestamp: "2026-12-25T09:34:46Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: registry-unreachable.18f4756f5099982a
    namespace: patched-registry-unreachable-qtwfvv
    uid: bda15802-6d11-4eef-bb53-ce455d7715e2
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
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-qtwfvv
    resourceVersion: "5881"
    uid: 5dc36142-0eae-4bee-97fd-a7b7a7279297
  kind: Event
  lastTimestamp: "2026-12-25T09:34:58Z"
  message: Back-off pulling image "registry.test/down/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: registry-unreachable.18f4756f5bbead3c
    namespace: patched-registry-unreachable-qtwfvv
    uid: f26b05a9-9b62-4d51-a9a8-daef8e0f5cb8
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
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: registry-unreachable
    namespace: patched-registry-unreachable-qtwfvv
    resourceVersion: "5881"
    uid: 5dc36142-0eae-4bee-97fd-a7b7a7279297
  kind: Event
  lastTimestamp: "2026-12-25T09:34:58Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: registry-unreachable.18f4756f5bc0cb91
    namespace: patched-registry-unreachable-qtwfvv
    uid: 700bf640-d8d7-4bb0-9c89-6fa56be2d104
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
