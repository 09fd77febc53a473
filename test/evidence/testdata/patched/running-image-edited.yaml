apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    generation: 2
    name: running-image-edited
    namespace: patched-running-image-edited-nx7c4c
    uid: 7ffe007d-4926-4b0f-933b-0e5c7fee4df0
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
        name: kube-api-access-5kj2l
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
    - name: kube-api-access-5kj2l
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
      lastTransitionTime: "2026-12-25T08:12:18Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://045f6e9c65cd496066a8533ad7d763310cc264fc0b6bffdfd0cf8ecb8e9519f9
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://045f6e9c65cd496066a8533ad7d763310cc264fc0b6bffdfd0cf8ecb8e9519f9
          exitCode: 137
          finishedAt: "2026-12-25T08:12:30Z"
          reason: Error
          startedAt: "2026-12-25T08:12:24Z"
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
        name: kube-api-access-5kj2l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 2
    phase: Running
    podIP: 10.244.2.225
    podIPs:
    - ip: 10.244.2.225
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:12:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-nx7c4c
    resourceVersion: "14449"
    uid: 7ffe007d-4926-4b0f-933b-0e5c7fee4df0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:09Z"
  message: Successfully assigned patched-running-image-edited-nx7c4c/running-image-edited
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: running-image-edited.18f470f078ed5093
    namespace: patched-running-image-edited-nx7c4c
    uid: 1fd860d9-55a8-4357-9c16-d306b82b7c5a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-nx7c4c
    resourceVersion: "14455"
    uid: 7ffe007d-4926-4b0f-933b-0e5c7fee4df0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:18Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: running-image-edited.18f470f2b554536f
    namespace: patched-running-image-edited-nx7c4c
    uid: 4fe9441d-3e88-4164-902c-65649075b8d5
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
  firstTimestamp: "2026-12-25T08:12:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-nx7c4c
    resourceVersion: "14455"
    uid: 7ffe007d-4926-4b0f-933b-0e5c7fee4df0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:22Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: running-image-edited.18f470f3720b36e2
    namespace: patched-running-image-edited-nx7c4c
    uid: eec79125-25d2-4d27-b004-3e77ee0786cd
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
  firstTimestamp: "2026-12-25T08:12:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-nx7c4c
    resourceVersion: "14455"
    uid: 7ffe007d-4926-4b0f-933b-0e5c7fee4df0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:24Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: running-image-edited.18f470f41c1924fe
    namespace: patched-running-image-edited-nx7c4c
    uid: 5bc72710-d173-443a-950d-1d8e0392251a
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-nx7c4c
    resourceVersion: "14455"
    uid: 7ffe007d-4926-4b0f-933b-0e5c7fee4df0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:28Z"
  message: Container main definition changed, will be restarted
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: running-image-edited.18f470f4f115f6e5
    namespace: patched-running-image-edited-nx7c4c
    uid: ef28e2a6-fd19-4a96-8717-4b26a8ab5dde
  reason: Killing
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-nx7c4c
    resourceVersion: "14455"
    uid: 7ffe007d-4926-4b0f-933b-0e5c7fee4df0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:56Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: running-image-edited.18f470f574ddfe19
    namespace: patched-running-image-edited-nx7c4c
    uid: 109ce97a-4be9-4747-8709-a2e1a2c1a0aa
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-nx7c4c
    resourceVersion: "14455"
    uid: 7ffe007d-4926-4b0f-933b-0e5c7fee4df0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:56Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: running-image-edited.18f470f574e07c29
    namespace: patched-running-image-edited-nx7c4c
    uid: 0da8e187-6b30-46fd-a46c-196942af7d77
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
