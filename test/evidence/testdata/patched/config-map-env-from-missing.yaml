apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    generation: 1
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-2s7frk
    uid: 471ed858-b698-44ec-8080-4a68296a2821
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - configMapRef:
          name: flags
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ctkcf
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
    - name: kube-api-access-ctkcf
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
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: container "main" needs ConfigMap "flags", which does not exist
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
          message: configmap "flags" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ctkcf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.63
    podIPs:
    - ip: 10.244.1.63
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-2s7frk
    resourceVersion: "5484"
    uid: 471ed858-b698-44ec-8080-4a68296a2821
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Successfully assigned patched-config-map-env-from-missing-2s7frk/config-map-env-from-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: config-map-env-from-missing.18f4756c919fd358
    namespace: patched-config-map-env-from-missing-2s7frk
    uid: 435bd8b2-6155-44cf-8341-0848028df671
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-2s7frk
    resourceVersion: "5489"
    uid: 471ed858-b698-44ec-8080-4a68296a2821
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: 'ConfigMapNotFound: container "main" needs ConfigMap "flags", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: config-map-env-from-missing.18f4756cca41a203
    namespace: patched-config-map-env-from-missing-2s7frk
    uid: 53b05b81-de8f-48aa-945c-3f9048e0b7d6
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-2s7frk
    resourceVersion: "5489"
    uid: 471ed858-b698-44ec-8080-4a68296a2821
  kind: Event
  lastTimestamp: "2026-12-25T09:34:58Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: config-map-env-from-missing.18f4756cca2d15b3
    namespace: patched-config-map-env-from-missing-2s7frk
    uid: eef88c86-7c33-46ab-95d3-a55b769796ed
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-2s7frk
    resourceVersion: "5489"
    uid: 471ed858-b698-44ec-8080-4a68296a2821
  kind: Event
  lastTimestamp: "2026-12-25T09:34:58Z"
  message: 'Error: configmap "flags" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: config-map-env-from-missing.18f4756cca45b2c9
    namespace: patched-config-map-env-from-missing-2s7frk
    uid: f99c22c6-c65e-494e-899e-5b4dcf90bab2
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
