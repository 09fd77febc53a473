apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    generation: 1
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    uid: 57069977-4949-4682-bce9-8a1948758935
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
        name: kube-api-access-xbr8w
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
        name: kube-api-access-xbr8w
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
        name: kube-api-access-xbr8w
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
    - name: kube-api-access-xbr8w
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
      lastTransitionTime: "2026-12-25T08:35:42Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      message: 'containers with unready status: [main cache metrics]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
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
        name: kube-api-access-xbr8w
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
        name: kube-api-access-xbr8w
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
        name: kube-api-access-xbr8w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.238
    podIPs:
    - ip: 10.244.2.238
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    resourceVersion: "38186"
    uid: 57069977-4949-4682-bce9-8a1948758935
  kind: Event
  lastTimestamp: "2026-12-25T08:35:40Z"
  message: 'InvalidImageName: container "metrics" has image "BUSYBOX", which is not
    a valid image name'
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: several-causes.18f47239234a3062
    namespace: patched-several-causes-j7jj8g
    uid: f46181bf-642b-430b-b77a-11f9fc7bcdeb
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    resourceVersion: "38184"
    uid: 57069977-4949-4682-bce9-8a1948758935
  kind: Event
  lastTimestamp: "2026-12-25T08:35:40Z"
  message: Successfully assigned patched-several-causes-j7jj8g/several-causes to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: several-causes.18f4723922adc134
    namespace: patched-several-causes-j7jj8g
    uid: afdaf52d-d704-4b1d-8a09-ec507470ef73
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    resourceVersion: "38186"
    uid: 57069977-4949-4682-bce9-8a1948758935
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:45Z"
    name: several-causes.18f47239698d6cec
    namespace: patched-several-causes-j7jj8g
    uid: 59122dee-7105-4bdf-ac0d-b38c7e6cdc81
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
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    resourceVersion: "38186"
    uid: 57069977-4949-4682-bce9-8a1948758935
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'Error: secret "queue" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:46Z"
    name: several-causes.18f472396996f964
    namespace: patched-several-causes-j7jj8g
    uid: 99fd27d4-22e2-4383-a7dd-5078be3e884d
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
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    resourceVersion: "38186"
    uid: 57069977-4949-4682-bce9-8a1948758935
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:46Z"
    name: several-causes.18f472396c2a8cda
    namespace: patched-several-causes-j7jj8g
    uid: 48e2520b-5827-4462-83a5-b896b31c654a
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
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cache}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    resourceVersion: "38186"
    uid: 57069977-4949-4682-bce9-8a1948758935
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'Error: configmap "sizes" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:46Z"
    name: several-causes.18f472396c3658e8
    namespace: patched-several-causes-j7jj8g
    uid: 11655f8e-b77b-4e09-ae15-e9273e857212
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
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    resourceVersion: "38186"
    uid: 57069977-4949-4682-bce9-8a1948758935
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'Failed to apply default image tag "BUSYBOX": couldn''t parse image name
    "BUSYBOX": invalid reference format: repository name (library/BUSYBOX) must be
    lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:35:46Z"
    name: several-causes.18f472396c37b154
    namespace: patched-several-causes-j7jj8g
    uid: a4f4ce44-4a53-4769-8c37-13910119e99d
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
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{metrics}
    kind: Pod
    name: several-causes
    namespace: patched-several-causes-j7jj8g
    resourceVersion: "38186"
    uid: 57069977-4949-4682-bce9-8a1948758935
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:35:46Z"
    name: several-causes.18f472396c380af4
    namespace: patched-several-causes-j7jj8g
    uid: d8ef4ee2-4c91-42ce-8664-eb14ce5b9932
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
