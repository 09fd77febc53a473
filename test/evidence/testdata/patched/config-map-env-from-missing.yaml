apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    generation: 1
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-w9z74c
    uid: a051b806-591c-4242-9095-d5448dbfada6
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
        name: kube-api-access-mfqs4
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
    - name: kube-api-access-mfqs4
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
      lastTransitionTime: "2026-12-25T08:35:15Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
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
        name: kube-api-access-mfqs4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.205
    podIPs:
    - ip: 10.244.2.205
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-w9z74c
    resourceVersion: "37464"
    uid: a051b806-591c-4242-9095-d5448dbfada6
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: Successfully assigned patched-config-map-env-from-missing-w9z74c/config-map-env-from-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    name: config-map-env-from-missing.18f47232a17b7095
    namespace: patched-config-map-env-from-missing-w9z74c
    uid: b584497e-bb78-4af0-bc62-d6d3024abc3b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-w9z74c
    resourceVersion: "37474"
    uid: a051b806-591c-4242-9095-d5448dbfada6
  kind: Event
  lastTimestamp: "2026-12-25T08:35:15Z"
  message: 'ConfigMapNotFound: container "main" needs ConfigMap "flags", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: config-map-env-from-missing.18f4723326fed56d
    namespace: patched-config-map-env-from-missing-w9z74c
    uid: b0a702ea-81fe-4b2c-81e5-3705f168a7c5
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-w9z74c
    resourceVersion: "37474"
    uid: a051b806-591c-4242-9095-d5448dbfada6
  kind: Event
  lastTimestamp: "2026-12-25T08:36:04Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: config-map-env-from-missing.18f4723326ea17ab
    namespace: patched-config-map-env-from-missing-w9z74c
    uid: e6612416-48b0-4e09-b216-01dc1597c756
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-w9z74c
    resourceVersion: "37474"
    uid: a051b806-591c-4242-9095-d5448dbfada6
  kind: Event
  lastTimestamp: "2026-12-25T08:36:04Z"
  message: 'Error: configmap "flags" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: config-map-env-from-missing.18f4723327040a8d
    namespace: patched-config-map-env-from-missing-w9z74c
    uid: 90893d13-c0dc-488b-bda3-00eeece62b28
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
