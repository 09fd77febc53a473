apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:05Z"
    generation: 1
    name: config-map-missing
    namespace: stock-config-map-missing-hwgz4l
    uid: cf8bf9fb-ba49-4ee6-9378-cc71c9522af4
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: MODE
        valueFrom:
          configMapKeyRef:
            key: mode
            name: settings
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6vtvf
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
    - name: kube-api-access-6vtvf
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
      lastTransitionTime: "2026-12-25T08:34:11Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:06Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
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
          message: configmap "settings" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6vtvf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.168
    podIPs:
    - ip: 10.244.0.168
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:07Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-hwgz4l
    resourceVersion: "35815"
    uid: cf8bf9fb-ba49-4ee6-9378-cc71c9522af4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:06Z"
  message: Successfully assigned stock-config-map-missing-hwgz4l/config-map-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:07Z"
    name: config-map-missing.18f472231ddb12ee
    namespace: stock-config-map-missing-hwgz4l
    uid: be34e526-1434-439e-8f96-d8c9ad810b7f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-hwgz4l
    resourceVersion: "35819"
    uid: cf8bf9fb-ba49-4ee6-9378-cc71c9522af4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:12Z"
    name: config-map-missing.18f4722452102d39
    namespace: stock-config-map-missing-hwgz4l
    uid: 187d17e8-09ca-4000-8af0-de4f04654c63
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-hwgz4l
    resourceVersion: "35819"
    uid: cf8bf9fb-ba49-4ee6-9378-cc71c9522af4
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: 'Error: configmap "settings" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:12Z"
    name: config-map-missing.18f4722452be3db9
    namespace: stock-config-map-missing-hwgz4l
    uid: 9dd0e647-cdbe-4539-9129-f900839ea523
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
