apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:13Z"
    generation: 2
    name: running-image-edited
    namespace: patched-running-image-edited-bd7dlr
    uid: 46aa5a20-ae0d-49bb-bb3a-ead122d3ff4e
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
        name: kube-api-access-gdgbq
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
    - name: kube-api-access-gdgbq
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
      lastTransitionTime: "2026-12-26T10:31:15Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:13Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:13Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1b14070a2f5563b0c2849bd00b63bfc2c6c90a894da7b7016147e701148839a2
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://1b14070a2f5563b0c2849bd00b63bfc2c6c90a894da7b7016147e701148839a2
          exitCode: 137
          finishedAt: "2026-12-26T10:31:20Z"
          reason: Error
          startedAt: "2026-12-26T10:31:16Z"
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
        name: kube-api-access-gdgbq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 2
    phase: Running
    podIP: 10.244.1.4
    podIPs:
    - ip: 10.244.1.4
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-26T10:31:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-bd7dlr
    resourceVersion: "2020"
    uid: 46aa5a20-ae0d-49bb-bb3a-ead122d3ff4e
  kind: Event
  lastTimestamp: "2026-12-26T10:31:13Z"
  message: Successfully assigned patched-running-image-edited-bd7dlr/running-image-edited
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:14Z"
    name: running-image-edited.18f4c71bdd565390
    namespace: patched-running-image-edited-bd7dlr
    uid: d87a6ad1-2b52-48c1-8a66-2717eaeaf409
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-bd7dlr
    resourceVersion: "2029"
    uid: 46aa5a20-ae0d-49bb-bb3a-ead122d3ff4e
  kind: Event
  lastTimestamp: "2026-12-26T10:31:15Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:16Z"
    name: running-image-edited.18f4c71c5bb6839c
    namespace: patched-running-image-edited-bd7dlr
    uid: b5e3292b-fa0e-4f21-9e50-476abfba7e6c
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
  firstTimestamp: "2026-12-26T10:31:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-bd7dlr
    resourceVersion: "2029"
    uid: 46aa5a20-ae0d-49bb-bb3a-ead122d3ff4e
  kind: Event
  lastTimestamp: "2026-12-26T10:31:16Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:17Z"
    name: running-image-edited.18f4c71c6b9bdec4
    namespace: patched-running-image-edited-bd7dlr
    uid: 8c686e5e-ae91-4bb5-b24f-6a7ff98a9859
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
  firstTimestamp: "2026-12-26T10:31:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-bd7dlr
    resourceVersion: "2029"
    uid: 46aa5a20-ae0d-49bb-bb3a-ead122d3ff4e
  kind: Event
  lastTimestamp: "2026-12-26T10:31:16Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:18Z"
    name: running-image-edited.18f4c71c900f9954
    namespace: patched-running-image-edited-bd7dlr
    uid: 317df200-e053-4f07-84b1-c0fb8a9ef9a0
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
  firstTimestamp: "2026-12-26T10:31:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-bd7dlr
    resourceVersion: "2029"
    uid: 46aa5a20-ae0d-49bb-bb3a-ead122d3ff4e
  kind: Event
  lastTimestamp: "2026-12-26T10:31:18Z"
  message: Container main definition changed, will be restarted
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: running-image-edited.18f4c71ced54cda6
    namespace: patched-running-image-edited-bd7dlr
    uid: d90fd37f-6c1a-454a-8b2e-e37bcbe9ebba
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
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-bd7dlr
    resourceVersion: "2029"
    uid: 46aa5a20-ae0d-49bb-bb3a-ead122d3ff4e
  kind: Event
  lastTimestamp: "2026-12-26T10:31:47Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: running-image-edited.18f4c71d71c2a5d2
    namespace: patched-running-image-edited-bd7dlr
    uid: 8b683ffa-6470-4926-bc36-e32838d03a85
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
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-bd7dlr
    resourceVersion: "2029"
    uid: 46aa5a20-ae0d-49bb-bb3a-ead122d3ff4e
  kind: Event
  lastTimestamp: "2026-12-26T10:31:47Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-26T10:31:21Z"
    name: running-image-edited.18f4c71d71c39c7a
    namespace: patched-running-image-edited-bd7dlr
    uid: f5e37784-6e4a-40d0-8263-25b0641692eb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
