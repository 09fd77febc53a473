apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    generation: 1
    name: sidecar-config-map-missing
    namespace: stock-sidecar-config-map-missing-29zjzk
    uid: 25311b2b-0113-46ee-bde5-d41683f02750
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
        name: kube-api-access-q4hx5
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
        name: kube-api-access-q4hx5
        readOnly: true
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
    - name: kube-api-access-q4hx5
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
      lastTransitionTime: "2026-12-25T08:34:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:23Z"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-q4hx5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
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
        name: kube-api-access-q4hx5
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.205
    podIPs:
    - ip: 10.244.0.205
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-config-map-missing
    namespace: stock-sidecar-config-map-missing-29zjzk
    resourceVersion: "36561"
    uid: 25311b2b-0113-46ee-bde5-d41683f02750
  kind: Event
  lastTimestamp: "2026-12-25T08:34:23Z"
  message: Successfully assigned stock-sidecar-config-map-missing-29zjzk/sidecar-config-map-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:23Z"
    name: sidecar-config-map-missing.18f4722711e3931a
    namespace: stock-sidecar-config-map-missing-29zjzk
    uid: 931a573c-090d-4b95-b242-ff56ed08a2d3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-config-map-missing
    namespace: stock-sidecar-config-map-missing-29zjzk
    resourceVersion: "36562"
    uid: 25311b2b-0113-46ee-bde5-d41683f02750
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sidecar-config-map-missing.18f47227f4fc6501
    namespace: stock-sidecar-config-map-missing-29zjzk
    uid: d56c0c31-6037-4428-a243-ebe857433433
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
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-config-map-missing
    namespace: stock-sidecar-config-map-missing-29zjzk
    resourceVersion: "36562"
    uid: 25311b2b-0113-46ee-bde5-d41683f02750
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: 'Error: configmap "mesh" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sidecar-config-map-missing.18f47227f5019a49
    namespace: stock-sidecar-config-map-missing-29zjzk
    uid: 4f8b914f-a0c6-423e-ae77-02bfbf6a9d14
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
