apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:46Z"
    generation: 1
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-cxl82n
    uid: aad8ca44-a200-4282-a3d1-6a4bdf807a13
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
        name: kube-api-access-5jx4c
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
    - name: kube-api-access-5jx4c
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
      lastTransitionTime: "2026-12-25T08:11:50Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:47Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:47Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:47Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:46Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:50Z"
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
        name: kube-api-access-5jx4c
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.200
    podIPs:
    - ip: 10.244.2.200
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:47Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:47Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-cxl82n
    resourceVersion: "14086"
    uid: aad8ca44-a200-4282-a3d1-6a4bdf807a13
  kind: Event
  lastTimestamp: "2026-12-25T08:11:47Z"
  message: Successfully assigned patched-config-map-env-from-missing-cxl82n/config-map-env-from-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:49Z"
    name: config-map-env-from-missing.18f470eb4fab667a
    namespace: patched-config-map-env-from-missing-cxl82n
    uid: 4751cb29-b79a-4493-b3d6-02716473b1c7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:50Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-cxl82n
    resourceVersion: "14092"
    uid: aad8ca44-a200-4282-a3d1-6a4bdf807a13
  kind: Event
  lastTimestamp: "2026-12-25T08:11:50Z"
  message: 'ConfigMapNotFound: container "main" needs ConfigMap "flags", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:11:52Z"
    name: config-map-env-from-missing.18f470ec1c9befc8
    namespace: patched-config-map-env-from-missing-cxl82n
    uid: ab63a02e-6ad2-4828-b6ac-f4fd83cfdd75
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-cxl82n
    resourceVersion: "14092"
    uid: aad8ca44-a200-4282-a3d1-6a4bdf807a13
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    name: config-map-env-from-missing.18f470ec1c820224
    namespace: patched-config-map-env-from-missing-cxl82n
    uid: ce65db7a-9977-4f51-b7de-1045d55e1468
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-env-from-missing
    namespace: patched-config-map-env-from-missing-cxl82n
    resourceVersion: "14092"
    uid: aad8ca44-a200-4282-a3d1-6a4bdf807a13
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Error: configmap "flags" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    name: config-map-env-from-missing.18f470ec1ce239a0
    namespace: patched-config-map-env-from-missing-cxl82n
    uid: 0d227f13-146f-4d05-a6af-f7751e0abb62
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
