apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:31Z"
    generation: 2
    name: running-image-edited
    namespace: patched-running-image-edited-l7s4s2
    uid: 35881a9e-328d-4a43-aa64-a2a861496fa7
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
        name: kube-api-access-22q69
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
    - name: kube-api-access-22q69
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
      lastTransitionTime: "2026-12-25T08:35:34Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:31Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:31Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://09b2b72d4f27b602947bc561c7edf453d6eaa38d790f352d0860408ccfa24d32
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://09b2b72d4f27b602947bc561c7edf453d6eaa38d790f352d0860408ccfa24d32
          exitCode: 137
          finishedAt: "2026-12-25T08:35:38Z"
          reason: Error
          startedAt: "2026-12-25T08:35:35Z"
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
        name: kube-api-access-22q69
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 2
    phase: Running
    podIP: 10.244.2.227
    podIPs:
    - ip: 10.244.2.227
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:35:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-l7s4s2
    resourceVersion: "37924"
    uid: 35881a9e-328d-4a43-aa64-a2a861496fa7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:31Z"
  message: Successfully assigned patched-running-image-edited-l7s4s2/running-image-edited
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:31Z"
    name: running-image-edited.18f47236f1b7898a
    namespace: patched-running-image-edited-l7s4s2
    uid: 05eb91f9-776c-4218-8eae-312cfc8d3c4d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-l7s4s2
    resourceVersion: "37928"
    uid: 35881a9e-328d-4a43-aa64-a2a861496fa7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: running-image-edited.18f472379da3a7c4
    namespace: patched-running-image-edited-l7s4s2
    uid: a24f8d9f-bb59-49c7-8b9a-64a37bee417a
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
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-l7s4s2
    resourceVersion: "37928"
    uid: 35881a9e-328d-4a43-aa64-a2a861496fa7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: running-image-edited.18f47237a1add664
    namespace: patched-running-image-edited-l7s4s2
    uid: 1ff4cd68-486a-4369-9ac2-9e492690960a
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
  firstTimestamp: "2026-12-25T08:35:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-l7s4s2
    resourceVersion: "37928"
    uid: 35881a9e-328d-4a43-aa64-a2a861496fa7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:35Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: running-image-edited.18f47237c84d82d6
    namespace: patched-running-image-edited-l7s4s2
    uid: dc173c52-1f03-4116-aa24-246a4c4096fa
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
  firstTimestamp: "2026-12-25T08:35:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-l7s4s2
    resourceVersion: "37928"
    uid: 35881a9e-328d-4a43-aa64-a2a861496fa7
  kind: Event
  lastTimestamp: "2026-12-25T08:35:36Z"
  message: Container main definition changed, will be restarted
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: running-image-edited.18f472381a6500e2
    namespace: patched-running-image-edited-l7s4s2
    uid: 8d25b21e-7ccb-4c00-95ec-573c3b62f001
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
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-l7s4s2
    resourceVersion: "37928"
    uid: 35881a9e-328d-4a43-aa64-a2a861496fa7
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: running-image-edited.18f47238fb7babd4
    namespace: patched-running-image-edited-l7s4s2
    uid: 836fd22d-07b4-43e3-ac9a-c2a41f66f9ff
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
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-l7s4s2
    resourceVersion: "37928"
    uid: 35881a9e-328d-4a43-aa64-a2a861496fa7
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: running-image-edited.18f47238fb7c67ff
    namespace: patched-running-image-edited-l7s4s2
    uid: f0453326-0b29-46cd-a001-46b65613aab4
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
