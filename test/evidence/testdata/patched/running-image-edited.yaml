apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    generation: 2
    name: running-image-edited
    namespace: patched-running-image-edited-rprbz9
    uid: 967f7a3c-bf2b-4f0c-be84-7cff8d4e3def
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
        name: kube-api-access-rgpzm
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
    - name: kube-api-access-rgpzm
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
      lastTransitionTime: "2026-12-25T09:34:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ba0e8cb186ddd3dfc98d1f08debdac976cfa46d6b2b4681a46906bbdbcc28847
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://ba0e8cb186ddd3dfc98d1f08debdac976cfa46d6b2b4681a46906bbdbcc28847
          exitCode: 137
          finishedAt: "2026-12-25T09:34:38Z"
          reason: Error
          startedAt: "2026-12-25T09:34:34Z"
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
        name: kube-api-access-rgpzm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 2
    phase: Running
    podIP: 10.244.1.91
    podIPs:
    - ip: 10.244.1.91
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
    name: running-image-edited
    namespace: patched-running-image-edited-rprbz9
    resourceVersion: "5935"
    uid: 967f7a3c-bf2b-4f0c-be84-7cff8d4e3def
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Successfully assigned patched-running-image-edited-rprbz9/running-image-edited
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: running-image-edited.18f4756f2d4caaa3
    namespace: patched-running-image-edited-rprbz9
    uid: bfc57a96-28f8-43ff-87b2-67abc04b6b17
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
    name: running-image-edited
    namespace: patched-running-image-edited-rprbz9
    resourceVersion: "5936"
    uid: 967f7a3c-bf2b-4f0c-be84-7cff8d4e3def
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: running-image-edited.18f4756f8ce9ccbc
    namespace: patched-running-image-edited-rprbz9
    uid: a8c94370-0016-42a4-8b54-f792cc650269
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
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-rprbz9
    resourceVersion: "5936"
    uid: 967f7a3c-bf2b-4f0c-be84-7cff8d4e3def
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: running-image-edited.18f4756f9b0e067f
    namespace: patched-running-image-edited-rprbz9
    uid: 30cf0032-0234-43ac-8ebc-8ec7fb8609b9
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
    name: running-image-edited
    namespace: patched-running-image-edited-rprbz9
    resourceVersion: "5936"
    uid: 967f7a3c-bf2b-4f0c-be84-7cff8d4e3def
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: running-image-edited.18f4756fc2341d73
    namespace: patched-running-image-edited-rprbz9
    uid: b5e91c5b-c2f6-46f2-919d-4bf8b2193f63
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
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-rprbz9
    resourceVersion: "5936"
    uid: 967f7a3c-bf2b-4f0c-be84-7cff8d4e3def
  kind: Event
  lastTimestamp: "2026-12-25T09:34:36Z"
  message: Container main definition changed, will be restarted
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: running-image-edited.18f475705ae6a1b5
    namespace: patched-running-image-edited-rprbz9
    uid: a6ca7baa-609a-43cf-8015-a61eb4ff8cf4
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
  firstTimestamp: "2026-12-25T09:34:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-rprbz9
    resourceVersion: "5936"
    uid: 967f7a3c-bf2b-4f0c-be84-7cff8d4e3def
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:34:39Z"
    name: running-image-edited.18f47570e9e77738
    namespace: patched-running-image-edited-rprbz9
    uid: 92de780e-a040-4554-8898-f30a71b63917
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
  firstTimestamp: "2026-12-25T09:34:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: patched-running-image-edited-rprbz9
    resourceVersion: "5936"
    uid: 967f7a3c-bf2b-4f0c-be84-7cff8d4e3def
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:34:39Z"
    name: running-image-edited.18f47570e9e7f6d4
    namespace: patched-running-image-edited-rprbz9
    uid: 88977ffb-3d1f-425e-bda6-7433edc20146
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
