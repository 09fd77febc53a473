apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    generation: 2
    name: running-image-edited
    namespace: stock-running-image-edited-rntj66
    uid: f6c477cf-3baf-4984-8f94-b5cc829b04a6
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8jj94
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
    terminationGracePeriodSeconds: 1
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
    - name: kube-api-access-8jj94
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
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://675549f4da36076728f256aa334654ae2b2328a4f9d19bc4363fbcc8e5fc42fa
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://675549f4da36076728f256aa334654ae2b2328a4f9d19bc4363fbcc8e5fc42fa
          exitCode: 137
          finishedAt: "2026-12-25T08:34:26Z"
          reason: Error
          startedAt: "2026-12-25T08:34:21Z"
      name: main
      ready: false
      resources: {}
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8jj94
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.194
    podIPs:
    - ip: 10.244.0.194
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:34:17Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-rntj66
    resourceVersion: "36277"
    uid: f6c477cf-3baf-4984-8f94-b5cc829b04a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:17Z"
  message: Successfully assigned stock-running-image-edited-rntj66/running-image-edited
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: running-image-edited.18f47225ac388884
    namespace: stock-running-image-edited-rntj66
    uid: 874bea25-b947-4bc9-8411-48ed3384c05c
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
    name: running-image-edited
    namespace: stock-running-image-edited-rntj66
    resourceVersion: "36281"
    uid: f6c477cf-3baf-4984-8f94-b5cc829b04a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:19Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: running-image-edited.18f472262ca54bc6
    namespace: stock-running-image-edited-rntj66
    uid: 4a2b80be-f10b-4c40-8ad7-c2ca3ae90f91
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
    name: running-image-edited
    namespace: stock-running-image-edited-rntj66
    resourceVersion: "36281"
    uid: f6c477cf-3baf-4984-8f94-b5cc829b04a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:19Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: running-image-edited.18f472263102e456
    namespace: stock-running-image-edited-rntj66
    uid: fbf08b18-db35-41fa-81d6-b48ab89b0656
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
    name: running-image-edited
    namespace: stock-running-image-edited-rntj66
    resourceVersion: "36281"
    uid: f6c477cf-3baf-4984-8f94-b5cc829b04a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:21Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:21Z"
    name: running-image-edited.18f47226a1195c63
    namespace: stock-running-image-edited-rntj66
    uid: 0943a1db-0a1f-47ec-84e4-a7eff937d631
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-rntj66
    resourceVersion: "36281"
    uid: f6c477cf-3baf-4984-8f94-b5cc829b04a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:23Z"
  message: Container main definition changed, will be restarted
  metadata:
    creationTimestamp: "2026-12-25T08:34:25Z"
    name: running-image-edited.18f4722735780d88
    namespace: stock-running-image-edited-rntj66
    uid: 915e1c37-1a0a-46bd-9db8-8390ff5a35c1
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-rntj66
    resourceVersion: "36281"
    uid: f6c477cf-3baf-4984-8f94-b5cc829b04a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: running-image-edited.18f47227e5a648f0
    namespace: stock-running-image-edited-rntj66
    uid: fcc50d79-559b-4de5-a438-3b009cdd61e3
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-rntj66
    resourceVersion: "36281"
    uid: f6c477cf-3baf-4984-8f94-b5cc829b04a6
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: running-image-edited.18f47227e5a6c969
    namespace: stock-running-image-edited-rntj66
    uid: 29c0b39c-f865-41d2-bbb0-4c935bbc5f95
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
