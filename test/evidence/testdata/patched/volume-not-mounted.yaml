apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:46Z"
    generation: 1
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-gw9s5l
    uid: 2f6d6d44-61a9-408b-9078-d5b3cded041a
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
        name: kube-api-access-vvlzj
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
    - name: unused
      secret:
        defaultMode: 420
        secretName: absent
    - name: kube-api-access-vvlzj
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
      lastTransitionTime: "2026-12-25T08:11:49Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:47Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:50Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:50Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:46Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://84b3f129d720c6d528e93f9c68275fc6b2fbc3471c6241640645d68f26cf373a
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
          startedAt: "2026-12-25T08:11:50Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vvlzj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.199
    podIPs:
    - ip: 10.244.2.199
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:47Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:47Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-gw9s5l
    resourceVersion: "14085"
    uid: 2f6d6d44-61a9-408b-9078-d5b3cded041a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:47Z"
  message: Successfully assigned patched-volume-not-mounted-gw9s5l/volume-not-mounted
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:50Z"
    name: volume-not-mounted.18f470eb59e244de
    namespace: patched-volume-not-mounted-gw9s5l
    uid: d5bf4b05-9c81-48c5-80d9-5a9d7af950a9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:49Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-gw9s5l
    resourceVersion: "14091"
    uid: 2f6d6d44-61a9-408b-9078-d5b3cded041a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:49Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: volume-not-mounted.18f470ebf74042bd
    namespace: patched-volume-not-mounted-gw9s5l
    uid: 30eaf4ec-3b53-4c8f-a5fe-850aed22b28a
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
  firstTimestamp: "2026-12-25T08:11:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-gw9s5l
    resourceVersion: "14091"
    uid: 2f6d6d44-61a9-408b-9078-d5b3cded041a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:50Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: volume-not-mounted.18f470ec001b8e05
    namespace: patched-volume-not-mounted-gw9s5l
    uid: 1788916c-2d47-40b5-9e83-7667e72c28c8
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
  firstTimestamp: "2026-12-25T08:11:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-gw9s5l
    resourceVersion: "14091"
    uid: 2f6d6d44-61a9-408b-9078-d5b3cded041a
  kind: Event
  lastTimestamp: "2026-12-25T08:11:50Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: volume-not-mounted.18f470ec1c375cd8
    namespace: patched-volume-not-mounted-gw9s5l
    uid: c27e4b18-6c1e-48b6-903b-7cd3e0db40fc
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
