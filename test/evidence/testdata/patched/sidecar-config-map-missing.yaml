apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    generation: 1
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-fkl2hb
    uid: 00bda82f-b334-47f1-8817-14caca5dfdf3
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
        name: kube-api-access-bzlx7
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - configMapRef:
          name: mesh
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: proxy
      resources: {}
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bzlx7
        readOnly: true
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
    - name: kube-api-access-bzlx7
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
      lastTransitionTime: "2026-12-25T08:35:45Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:42Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:45Z"
      message: container "proxy" needs ConfigMap "mesh", which does not exist
      observedGeneration: 1
      reason: ConfigMapNotFound
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bzlx7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: proxy
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: configmap "mesh" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bzlx7
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.241
    podIPs:
    - ip: 10.244.2.241
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-fkl2hb
    resourceVersion: "38274"
    uid: 00bda82f-b334-47f1-8817-14caca5dfdf3
  kind: Event
  lastTimestamp: "2026-12-25T08:35:42Z"
  message: Successfully assigned patched-sidecar-config-map-missing-fkl2hb/sidecar-config-map-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: sidecar-config-map-missing.18f472396a710952
    namespace: patched-sidecar-config-map-missing-fkl2hb
    uid: aca81519-ea64-41b9-b0dc-2d8ad0861ca6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-fkl2hb
    resourceVersion: "38275"
    uid: 00bda82f-b334-47f1-8817-14caca5dfdf3
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: 'ConfigMapNotFound: container "proxy" needs ConfigMap "mesh", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:45Z"
    name: sidecar-config-map-missing.18f4723a2ce1734f
    namespace: patched-sidecar-config-map-missing-fkl2hb
    uid: 23854d5a-906c-4fc1-9727-d277725563f2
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
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-fkl2hb
    resourceVersion: "38275"
    uid: 00bda82f-b334-47f1-8817-14caca5dfdf3
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sidecar-config-map-missing.18f4723a2c9bc7f2
    namespace: patched-sidecar-config-map-missing-fkl2hb
    uid: 7356093d-9d25-48a0-a31d-f91faa62a082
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
  firstTimestamp: "2026-12-25T08:35:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-fkl2hb
    resourceVersion: "38275"
    uid: 00bda82f-b334-47f1-8817-14caca5dfdf3
  kind: Event
  lastTimestamp: "2026-12-25T08:36:09Z"
  message: 'Error: configmap "mesh" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sidecar-config-map-missing.18f4723a31bc7bda
    namespace: patched-sidecar-config-map-missing-fkl2hb
    uid: 265a2f2b-35e5-41e3-92e6-bc6b9f395531
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
