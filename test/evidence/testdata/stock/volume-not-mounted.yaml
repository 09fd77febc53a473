apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    generation: 1
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-tvj8jm
    uid: d7cb3066-b7e1-4884-bf0b-e8d778c935a6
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
        name: kube-api-access-2dlhp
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
    - name: unused
      secret:
        defaultMode: 420
        secretName: absent
    - name: kube-api-access-2dlhp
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
      lastTransitionTime: "2026-12-25T08:34:19Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ebbd5bf3dadb3676341018daa7e9cfff2fa3fe5bf69c00398269f342ca54661c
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
          startedAt: "2026-12-25T08:34:21Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2dlhp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.195
    podIPs:
    - ip: 10.244.0.195
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:17Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-tvj8jm
    resourceVersion: "36288"
    uid: d7cb3066-b7e1-4884-bf0b-e8d778c935a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:17Z"
  message: Successfully assigned stock-volume-not-mounted-tvj8jm/volume-not-mounted
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: volume-not-mounted.18f47225b498ba5d
    namespace: stock-volume-not-mounted-tvj8jm
    uid: 0d946e8f-13df-4321-9640-523331aeb0d2
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-tvj8jm
    resourceVersion: "36289"
    uid: d7cb3066-b7e1-4884-bf0b-e8d778c935a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:19Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: volume-not-mounted.18f4722622bd4f3b
    namespace: stock-volume-not-mounted-tvj8jm
    uid: 93337dbd-9cf6-4236-9e7d-27914e4628f8
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-tvj8jm
    resourceVersion: "36289"
    uid: d7cb3066-b7e1-4884-bf0b-e8d778c935a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:19Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: volume-not-mounted.18f4722627cc3ad6
    namespace: stock-volume-not-mounted-tvj8jm
    uid: 3859fb51-2a75-4cdc-bb6b-67c2ce2b8010
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-tvj8jm
    resourceVersion: "36289"
    uid: d7cb3066-b7e1-4884-bf0b-e8d778c935a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:21Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:21Z"
    name: volume-not-mounted.18f47226b0b76a8b
    namespace: stock-volume-not-mounted-tvj8jm
    uid: 214ecc3b-af1e-48b6-893c-acdbff846992
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
