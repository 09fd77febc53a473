apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    generation: 2
    name: running-image-edited
    namespace: stock-running-image-edited-fgbrb6
    uid: 9dba186f-6068-4f41-ae21-6999b12d41da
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
        name: kube-api-access-jjxrq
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
    - name: kube-api-access-jjxrq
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
      lastTransitionTime: "2026-12-25T09:33:42Z"
      observedGeneration: 2
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 2
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:48Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:48Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 2
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 2
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b0436c4bac94d3557639e2fa2ca595df5cdd987396424a1e9b77903a63eab91a
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://b0436c4bac94d3557639e2fa2ca595df5cdd987396424a1e9b77903a63eab91a
          exitCode: 137
          finishedAt: "2026-12-25T09:33:46Z"
          reason: Error
          startedAt: "2026-12-25T09:33:43Z"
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
        name: kube-api-access-jjxrq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 2
    phase: Running
    podIP: 10.244.0.92
    podIPs:
    - ip: 10.244.0.92
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:33:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-fgbrb6
    resourceVersion: "4385"
    uid: 9dba186f-6068-4f41-ae21-6999b12d41da
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: Successfully assigned stock-running-image-edited-fgbrb6/running-image-edited
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: running-image-edited.18f475632645e8ce
    namespace: stock-running-image-edited-fgbrb6
    uid: ce02d5fa-d47d-4b99-ad25-aaffe032234e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-fgbrb6
    resourceVersion: "4388"
    uid: 9dba186f-6068-4f41-ae21-6999b12d41da
  kind: Event
  lastTimestamp: "2026-12-25T09:33:42Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: running-image-edited.18f47563ad0ec9be
    namespace: stock-running-image-edited-fgbrb6
    uid: c44d2cc9-1cd1-4fe2-bb1f-1736703c909c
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
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-fgbrb6
    resourceVersion: "4388"
    uid: 9dba186f-6068-4f41-ae21-6999b12d41da
  kind: Event
  lastTimestamp: "2026-12-25T09:33:42Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: running-image-edited.18f47563b3a7fa13
    namespace: stock-running-image-edited-fgbrb6
    uid: 5a2c23be-a929-4d03-9c8c-6c3884dd47f5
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
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-fgbrb6
    resourceVersion: "4388"
    uid: 9dba186f-6068-4f41-ae21-6999b12d41da
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: running-image-edited.18f47563dde8ef11
    namespace: stock-running-image-edited-fgbrb6
    uid: c40a01e5-4f91-4d75-ae3e-bf6c3fede2d8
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
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-fgbrb6
    resourceVersion: "4388"
    uid: 9dba186f-6068-4f41-ae21-6999b12d41da
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: Container main definition changed, will be restarted
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: running-image-edited.18f475643bd5fadc
    namespace: stock-running-image-edited-fgbrb6
    uid: a5e7250d-0365-4f06-a233-385f00cfa0f0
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
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-fgbrb6
    resourceVersion: "4388"
    uid: 9dba186f-6068-4f41-ae21-6999b12d41da
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: running-image-edited.18f47564e2716d50
    namespace: stock-running-image-edited-fgbrb6
    uid: 583c7718-49bf-4dfe-b4af-606f90e49f56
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
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-image-edited
    namespace: stock-running-image-edited-fgbrb6
    resourceVersion: "4388"
    uid: 9dba186f-6068-4f41-ae21-6999b12d41da
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: running-image-edited.18f47564e271af27
    namespace: stock-running-image-edited-fgbrb6
    uid: fe30bbc1-0d49-4e10-abb4-6d342db70466
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
