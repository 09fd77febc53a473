apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    generation: 1
    name: healthy
    namespace: patched-healthy-wnmw8t
    uid: 532b68a8-d9ef-4b29-814a-a90066757b6a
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
        name: kube-api-access-gqp49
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
    - name: kube-api-access-gqp49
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
      lastTransitionTime: "2026-12-25T09:34:22Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:23Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:23Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://95dbbd50512a8c0ec228dbc7eb5f172de7146b51f4c46f46bed3ffa65dc3ccf0
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T09:34:23Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gqp49
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.65
    podIPs:
    - ip: 10.244.1.65
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: patched-healthy-wnmw8t
    resourceVersion: "5521"
    uid: 532b68a8-d9ef-4b29-814a-a90066757b6a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: Successfully assigned patched-healthy-wnmw8t/healthy to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: healthy.18f4756cd0701af2
    namespace: patched-healthy-wnmw8t
    uid: 79701891-17ee-405f-8d1a-63f6762ac4dd
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-wnmw8t
    resourceVersion: "5526"
    uid: 532b68a8-d9ef-4b29-814a-a90066757b6a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:22Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: healthy.18f4756d229c5f1f
    namespace: patched-healthy-wnmw8t
    uid: 3ac5d230-25be-42a8-a589-629a8e083338
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-wnmw8t
    resourceVersion: "5526"
    uid: 532b68a8-d9ef-4b29-814a-a90066757b6a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:22Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:25Z"
    name: healthy.18f4756d294793b0
    namespace: patched-healthy-wnmw8t
    uid: 959e26ed-03ad-46ad-a0bb-5ae747c69751
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-wnmw8t
    resourceVersion: "5526"
    uid: 532b68a8-d9ef-4b29-814a-a90066757b6a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:23Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: healthy.18f4756d5e30c4e0
    namespace: patched-healthy-wnmw8t
    uid: 794c0e15-2de4-4a89-920e-8a28ab1c4185
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
