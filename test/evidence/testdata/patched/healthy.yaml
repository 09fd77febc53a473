apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:49Z"
    generation: 1
    name: healthy
    namespace: patched-healthy-n99w7p
    uid: 22900a82-4bef-44c3-803a-00555129faa0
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
        name: kube-api-access-7c2g4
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
    - name: kube-api-access-7c2g4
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
      lastTransitionTime: "2026-12-25T08:11:54Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:51Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:55Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:55Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:50Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2b73e8bec88d2182a31a705a73333beadbd4466901bb8cbad22503e59f448296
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
          startedAt: "2026-12-25T08:11:55Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7c2g4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.202
    podIPs:
    - ip: 10.244.2.202
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:51Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:51Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: patched-healthy-n99w7p
    resourceVersion: "14133"
    uid: 22900a82-4bef-44c3-803a-00555129faa0
  kind: Event
  lastTimestamp: "2026-12-25T08:11:51Z"
  message: Successfully assigned patched-healthy-n99w7p/healthy to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:53Z"
    name: healthy.18f470ec531b970d
    namespace: patched-healthy-n99w7p
    uid: 0f888049-1cf7-41a8-9e0e-dff24edd19fa
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:52Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: patched-healthy-n99w7p
    resourceVersion: "14145"
    uid: 22900a82-4bef-44c3-803a-00555129faa0
  kind: Event
  lastTimestamp: "2026-12-25T08:11:52Z"
  message: 'MountVolume.SetUp failed for volume "kube-api-access-7c2g4" : failed to
    fetch token: serviceaccounts "default" is forbidden: User "system:node:podstartup-test-worker"
    cannot create resource "serviceaccounts/token" in API group "" in the namespace
    "patched-healthy-n99w7p": node: no relationship found between node ''podstartup-test-worker''
    and this object'
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    name: healthy.18f470ec7ea7dc07
    namespace: patched-healthy-n99w7p
    uid: 66f4ccd9-1924-4f13-bfbb-ea335bdbb4ac
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-n99w7p
    resourceVersion: "14145"
    uid: 22900a82-4bef-44c3-803a-00555129faa0
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: healthy.18f470ed08660917
    namespace: patched-healthy-n99w7p
    uid: 933db26a-23cb-41bb-a91a-1ac06fdd36b1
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
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-n99w7p
    resourceVersion: "14145"
    uid: 22900a82-4bef-44c3-803a-00555129faa0
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: healthy.18f470ed0d4c3baf
    namespace: patched-healthy-n99w7p
    uid: 5a02dd9b-7ec7-4a55-887e-650aa7c4bb6f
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
  firstTimestamp: "2026-12-25T08:11:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: patched-healthy-n99w7p
    resourceVersion: "14145"
    uid: 22900a82-4bef-44c3-803a-00555129faa0
  kind: Event
  lastTimestamp: "2026-12-25T08:11:55Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: healthy.18f470ed2fd113db
    namespace: patched-healthy-n99w7p
    uid: 99c89f73-de66-4b91-a5c0-77c30f98c676
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
