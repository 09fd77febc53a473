apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    generation: 1
    name: several-causes
    namespace: stock-several-causes-2w6fbp
    uid: b3d1bbad-bad3-47a3-988f-6d1c85bb0779
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: queue
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-szrgc
        readOnly: true
    - command:
      - sleep
      - "3600"
      envFrom:
      - configMapRef:
          name: sizes
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: cache
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-szrgc
        readOnly: true
    - command:
      - sleep
      - "3600"
      image: BUSYBOX
      imagePullPolicy: IfNotPresent
      name: metrics
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-szrgc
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
    - name: kube-api-access-szrgc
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
      lastTransitionTime: "2026-12-25T09:33:45Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: cache
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: configmap "sizes" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-szrgc
        readOnly: true
        recursiveReadOnly: Disabled
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: secret "queue" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-szrgc
        readOnly: true
        recursiveReadOnly: Disabled
    - image: BUSYBOX
      imageID: ""
      lastState: {}
      name: metrics
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image
            name "BUSYBOX": invalid reference format: repository name (library/BUSYBOX)
            must be lowercase'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-szrgc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.102
    podIPs:
    - ip: 10.244.0.102
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-2w6fbp
    resourceVersion: "4644"
    uid: b3d1bbad-bad3-47a3-988f-6d1c85bb0779
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: Successfully assigned stock-several-causes-2w6fbp/several-causes to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: several-causes.18f475641906db1b
    namespace: stock-several-causes-2w6fbp
    uid: 52561c2a-0240-4913-bf85-fff48abeeb48
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-2w6fbp
    resourceVersion: "4647"
    uid: b3d1bbad-bad3-47a3-988f-6d1c85bb0779
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: several-causes.18f4756481fc775f
    namespace: stock-several-causes-2w6fbp
    uid: b152b256-36f6-4bbb-b081-395495853d68
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-2w6fbp
    resourceVersion: "4647"
    uid: b3d1bbad-bad3-47a3-988f-6d1c85bb0779
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Error: secret "queue" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: several-causes.18f4756481fd9a46
    namespace: stock-several-causes-2w6fbp
    uid: d120efb3-dbf2-47ab-a6d3-9d800b279071
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-2w6fbp
    resourceVersion: "4647"
    uid: b3d1bbad-bad3-47a3-988f-6d1c85bb0779
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: several-causes.18f4756485712361
    namespace: stock-several-causes-2w6fbp
    uid: ac1179e1-a770-444c-9c4a-80fdde4dacd5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-2w6fbp
    resourceVersion: "4647"
    uid: b3d1bbad-bad3-47a3-988f-6d1c85bb0779
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Error: configmap "sizes" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: several-causes.18f4756486146a47
    namespace: stock-several-causes-2w6fbp
    uid: 4539a412-bc63-49f9-ad22-8467bf3d0635
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-2w6fbp
    resourceVersion: "4647"
    uid: b3d1bbad-bad3-47a3-988f-6d1c85bb0779
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: several-causes.18f4756486a496a3
    namespace: stock-several-causes-2w6fbp
    uid: 1bf39320-c425-42c7-95ef-279da5b0cb60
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
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: stock-several-causes-2w6fbp
    resourceVersion: "4647"
    uid: b3d1bbad-bad3-47a3-988f-6d1c85bb0779
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: several-causes.18f4756486a4d6d5
    namespace: stock-several-causes-2w6fbp
    uid: 929429e4-d5d2-4f4d-91cb-362046da9b30
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
