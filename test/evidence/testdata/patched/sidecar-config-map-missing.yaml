apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    generation: 1
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-6776h2
    uid: f8173068-fbbf-44b3-a5a2-20dac33e8c06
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
        name: kube-api-access-x94h5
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
        name: kube-api-access-x94h5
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
    - name: kube-api-access-x94h5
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
      lastTransitionTime: "2026-12-25T08:12:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:26Z"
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
        name: kube-api-access-x94h5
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
        name: kube-api-access-x94h5
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.238
    podIPs:
    - ip: 10.244.2.238
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-6776h2
    resourceVersion: "14580"
    uid: f8173068-fbbf-44b3-a5a2-20dac33e8c06
  kind: Event
  lastTimestamp: "2026-12-25T08:12:13Z"
  message: Successfully assigned patched-sidecar-config-map-missing-6776h2/sidecar-config-map-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: sidecar-config-map-missing.18f470f16ef7e355
    namespace: patched-sidecar-config-map-missing-6776h2
    uid: e7305259-9d9a-41c1-ae41-55ce7671efcd
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-6776h2
    resourceVersion: "14593"
    uid: f8173068-fbbf-44b3-a5a2-20dac33e8c06
  kind: Event
  lastTimestamp: "2026-12-25T08:12:26Z"
  message: 'ConfigMapNotFound: container "proxy" needs ConfigMap "mesh", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:26Z"
    name: sidecar-config-map-missing.18f470f45e5060c2
    namespace: patched-sidecar-config-map-missing-6776h2
    uid: c7c2b93a-0b22-4f1e-8e18-a88fd78e2955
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
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-6776h2
    resourceVersion: "14593"
    uid: f8173068-fbbf-44b3-a5a2-20dac33e8c06
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sidecar-config-map-missing.18f470f45e4b8196
    namespace: patched-sidecar-config-map-missing-6776h2
    uid: 76ef3dc4-28b7-4995-8d18-2394ad76b650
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
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-config-map-missing
    namespace: patched-sidecar-config-map-missing-6776h2
    resourceVersion: "14593"
    uid: f8173068-fbbf-44b3-a5a2-20dac33e8c06
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: 'Error: configmap "mesh" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sidecar-config-map-missing.18f470f45e5152cd
    namespace: patched-sidecar-config-map-missing-6776h2
    uid: 0b599d59-8243-4a9a-9b38-1ea907c2f242
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
