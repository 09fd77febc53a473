apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    generation: 1
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-975jjp
    uid: c7c438a3-1802-4156-a6c6-19d81b5bb1d4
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
        name: kube-api-access-qk78w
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
        name: kube-api-access-qk78w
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
    - name: kube-api-access-qk78w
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
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [proxy main]'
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
      lastTransitionTime: "2026-12-25T09:34:37Z"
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
        name: kube-api-access-qk78w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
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
        name: kube-api-access-qk78w
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.103
    podIPs:
    - ip: 10.244.1.103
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
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-975jjp
    resourceVersion: "6234"
    uid: c7c438a3-1802-4156-a6c6-19d81b5bb1d4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Successfully assigned patched-sidecar-config-map-missing-975jjp/sidecar-config-map-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: sidecar-config-map-missing.18f475702b5ef591
    namespace: patched-sidecar-config-map-missing-975jjp
    uid: 00fe5d62-6c93-41c1-9cf9-7c2566a55387
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-975jjp
    resourceVersion: "6237"
    uid: c7c438a3-1802-4156-a6c6-19d81b5bb1d4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: 'ConfigMapNotFound: container "proxy" needs ConfigMap "mesh", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sidecar-config-map-missing.18f475707f3c2778
    namespace: patched-sidecar-config-map-missing-975jjp
    uid: 58b3cddf-30c0-4e7a-a804-3e451c2ebec6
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
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-975jjp
    resourceVersion: "6237"
    uid: c7c438a3-1802-4156-a6c6-19d81b5bb1d4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sidecar-config-map-missing.18f475707f22f036
    namespace: patched-sidecar-config-map-missing-975jjp
    uid: c056fabc-426a-40c7-ba3d-64dd97514d48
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
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-975jjp
    resourceVersion: "6237"
    uid: c7c438a3-1802-4156-a6c6-19d81b5bb1d4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: 'Error: configmap "mesh" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sidecar-config-map-missing.18f475707f400291
    namespace: patched-sidecar-config-map-missing-975jjp
    uid: 94228812-c187-4903-8efc-54aad6b5a9ba
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
