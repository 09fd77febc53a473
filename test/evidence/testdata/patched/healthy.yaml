apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    generation: 1
    name: healthy
    namespace: patched-healthy-pqctcw
    uid: 8aee5d20-8e74-4c73-81b5-594c182f74ae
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
        name: kube-api-access-mhlrv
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
    - name: kube-api-access-mhlrv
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
      lastTransitionTime: "2026-12-26T10:31:24Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3ae651ab3369ff524a5df69167c84826a156d1687afd6854901166e48280633c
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
          startedAt: "2026-12-26T10:31:25Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mhlrv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.25
    podIPs:
    - ip: 10.244.1.25
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: patched-healthy-pqctcw
    resourceVersion: "2605"
    uid: 8aee5d20-8e74-4c73-81b5-594c182f74ae
  kind: Event
  lastTimestamp: "2026-12-26T10:31:23Z"
  message: Successfully assigned patched-healthy-pqctcw/healthy to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: healthy.18f4c71e21e33bcc
    namespace: patched-healthy-pqctcw
    uid: ec6b8b36-a95c-4a35-9432-48bc62df0ffb
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-pqctcw
    resourceVersion: "2609"
    uid: 8aee5d20-8e74-4c73-81b5-594c182f74ae
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: healthy.18f4c71e6291a221
    namespace: patched-healthy-pqctcw
    uid: b4a88e5c-7b34-4d32-857f-fedb8d48c318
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
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-pqctcw
    resourceVersion: "2609"
    uid: 8aee5d20-8e74-4c73-81b5-594c182f74ae
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: healthy.18f4c71e6c0ffe5a
    namespace: patched-healthy-pqctcw
    uid: fab36074-27b3-4f29-9c0f-390692b677d6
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
  firstTimestamp: "2026-12-26T10:31:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-pqctcw
    resourceVersion: "2609"
    uid: 8aee5d20-8e74-4c73-81b5-594c182f74ae
  kind: Event
  lastTimestamp: "2026-12-26T10:31:25Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    name: healthy.18f4c71e9bcf8c3d
    namespace: patched-healthy-pqctcw
    uid: b88089f1-e354-4fdd-a181-1461ce209173
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
