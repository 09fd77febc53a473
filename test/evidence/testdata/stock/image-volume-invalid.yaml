apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:10Z"
    generation: 1
    name: image-volume-invalid
    namespace: stock-image-volume-invalid-ww5p9k
    uid: f14d3cd8-b1f1-4f3e-8269-9dcb007965a5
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
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cddmv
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
    - image:
        pullPolicy: IfNotPresent
        reference: MODEL
      name: model
    - name: kube-api-access-cddmv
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
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:11Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:11Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:10Z"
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
          message: 'Failed to apply default image tag "MODEL": couldn''t parse image
            name "MODEL": invalid reference format: repository name (library/MODEL)
            must be lowercase'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cddmv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.175
    podIPs:
    - ip: 10.244.0.175
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:11Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: stock-image-volume-invalid-ww5p9k
    resourceVersion: "35890"
    uid: f14d3cd8-b1f1-4f3e-8269-9dcb007965a5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:10Z"
  message: Successfully assigned stock-image-volume-invalid-ww5p9k/image-volume-invalid
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:10Z"
    name: image-volume-invalid.18f472242b8b4269
    namespace: stock-image-volume-invalid-ww5p9k
    uid: b062ab89-41ac-435e-b0e3-497d563fed4f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: stock-image-volume-invalid-ww5p9k
    resourceVersion: "35893"
    uid: f14d3cd8-b1f1-4f3e-8269-9dcb007965a5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: 'Failed to apply default image tag "MODEL": couldn''t parse image name
    "MODEL": invalid reference format: repository name (library/MODEL) must be lowercase'
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: image-volume-invalid.18f4722504638a1e
    namespace: stock-image-volume-invalid-ww5p9k
    uid: f81a2091-7843-4c39-a532-16242a823090
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-invalid
    namespace: stock-image-volume-invalid-ww5p9k
    resourceVersion: "35893"
    uid: f14d3cd8-b1f1-4f3e-8269-9dcb007965a5
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: image-volume-invalid.18f4722504ef0afb
    namespace: stock-image-volume-invalid-ww5p9k
    uid: 7972c334-183f-4a3e-885f-e80f9e4df4ee
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
