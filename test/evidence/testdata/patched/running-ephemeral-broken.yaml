apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    generation: 2
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-dr6qmb
    uid: 8431d9a2-9631-4a5c-8938-09ec470c261e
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
        name: kube-api-access-rdm24
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    ephemeralContainers:
    - image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: debug
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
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
    - name: kube-api-access-rdm24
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
      lastTransitionTime: "2026-12-25T09:34:33Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      observedGeneration: 2
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      observedGeneration: 2
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c4392a4c3d3df411841d3d10f8ba51cafd14fd48f8da96e210c760b4600442ce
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
          startedAt: "2026-12-25T09:34:34Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rdm24
        readOnly: true
        recursiveReadOnly: Disabled
    ephemeralContainerStatuses:
    - image: BUSYBOX
      imageID: ""
      lastState: {}
      name: debug
      ready: false
      restartCount: 0
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 2
    phase: Running
    podIP: 10.244.1.92
    podIPs:
    - ip: 10.244.1.92
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:34:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-dr6qmb
    resourceVersion: "5954"
    uid: 8431d9a2-9631-4a5c-8938-09ec470c261e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Successfully assigned patched-running-ephemeral-broken-dr6qmb/running-ephemeral-broken
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: running-ephemeral-broken.18f4756f3af8b6ae
    namespace: patched-running-ephemeral-broken-dr6qmb
    uid: 4ecf1456-6eb1-458a-870c-0aec068d1492
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-dr6qmb
    resourceVersion: "5957"
    uid: 8431d9a2-9631-4a5c-8938-09ec470c261e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: running-ephemeral-broken.18f4756f94772845
    namespace: patched-running-ephemeral-broken-dr6qmb
    uid: ffc8be15-d9da-4220-bdff-5267becd15f3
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
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-dr6qmb
    resourceVersion: "5957"
    uid: 8431d9a2-9631-4a5c-8938-09ec470c261e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: running-ephemeral-broken.18f4756fbf77f7c9
    namespace: patched-running-ephemeral-broken-dr6qmb
    uid: 2b06b4f6-05fd-419c-b260-0a79ca8d8176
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
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-dr6qmb
    resourceVersion: "5957"
    uid: 8431d9a2-9631-4a5c-8938-09ec470c261e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: running-ephemeral-broken.18f4756fddc652fa
    namespace: patched-running-ephemeral-broken-dr6qmb
    uid: 95e827cb-cc63-48c4-b8ff-30e057b18f06
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-dr6qmb
    resourceVersion: "5957"
    uid: 8431d9a2-9631-4a5c-8938-09ec470c261e
  kind: Event
  lastTimestamp: "2026-12-25T09:35:04Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: running-ephemeral-broken.18f475705bbd5482
    namespace: patched-running-ephemeral-broken-dr6qmb
    uid: ebc58da0-88b6-4501-902c-444ce52dd033
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.ephemeralContainers{debug}
    kind: Pod
    name: running-ephemeral-broken
    namespace: patched-running-ephemeral-broken-dr6qmb
    resourceVersion: "5957"
    uid: 8431d9a2-9631-4a5c-8938-09ec470c261e
  kind: Event
  lastTimestamp: "2026-12-25T09:35:04Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: running-ephemeral-broken.18f475705bbdd627
    namespace: patched-running-ephemeral-broken-dr6qmb
    uid: 5d195b2c-9305-43de-86be-8c1881d81250
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
