apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    generation: 1
    name: several-causes
    namespace: patched-several-causes-jwttpx
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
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
        name: kube-api-access-fv7zv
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
        name: kube-api-access-fv7zv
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
        name: kube-api-access-fv7zv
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
    - name: kube-api-access-fv7zv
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
      lastTransitionTime: "2026-12-25T09:34:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: container "metrics" has image "BUSYBOX", which is not a valid image
        name; container "main" needs Secret "queue", which does not exist (SecretNotFound);
        container "cache" needs ConfigMap "sizes", which does not exist (ConfigMapNotFound)
      observedGeneration: 1
      reason: InvalidImageName
      status: "True"
      type: FailedToStartup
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
        name: kube-api-access-fv7zv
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
        name: kube-api-access-fv7zv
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
        name: kube-api-access-fv7zv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.102
    podIPs:
    - ip: 10.244.1.102
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-jwttpx
    resourceVersion: "6195"
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Successfully assigned patched-several-causes-jwttpx/several-causes to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: several-causes.18f475701b35762d
    namespace: patched-several-causes-jwttpx
    uid: e295613e-d434-4bc2-84e0-069e8deacc40
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-jwttpx
    resourceVersion: "6201"
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: 'InvalidImageName: container "metrics" has image "BUSYBOX", which is not
    a valid image name'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: several-causes.18f475701f2cffb4
    namespace: patched-several-causes-jwttpx
    uid: 1c9e34a4-17c1-47cf-a327-8c4efd0e97ee
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-jwttpx
    resourceVersion: "6201"
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: several-causes.18f4757074b5ed0f
    namespace: patched-several-causes-jwttpx
    uid: 87043789-ac3d-4f8b-8756-69df3d6b33ee
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-jwttpx
    resourceVersion: "6201"
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Error: secret "queue" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: several-causes.18f4757074b75c36
    namespace: patched-several-causes-jwttpx
    uid: c640691c-bae0-4229-9955-b252f4ecc91c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-jwttpx
    resourceVersion: "6201"
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: several-causes.18f475707514f9f9
    namespace: patched-several-causes-jwttpx
    uid: d5fe48ed-c699-459e-bed2-df8f67f3f599
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-jwttpx
    resourceVersion: "6201"
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Error: configmap "sizes" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: several-causes.18f475707523d39f
    namespace: patched-several-causes-jwttpx
    uid: 9186eac6-d50c-46e3-98b5-b65e4b713e81
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-jwttpx
    resourceVersion: "6201"
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: several-causes.18f475707524738c
    namespace: patched-several-causes-jwttpx
    uid: 8a6272ee-dcb1-4120-a1f9-9c2581ae0a7e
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
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-jwttpx
    resourceVersion: "6201"
    uid: 34755371-19a3-40b9-9016-b5cc550199c4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: several-causes.18f4757075248de1
    namespace: patched-several-causes-jwttpx
    uid: f9ef602c-1cfc-447c-9a05-5c94a6912eba
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
