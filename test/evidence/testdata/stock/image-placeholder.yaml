apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    generation: 1
    name: image-placeholder
    namespace: stock-image-placeholder-dd9ssg
    uid: 52678715-90e9-425a-9377-fc11ee629476
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:{{ .Tag }}
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cf2n9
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
    - name: kube-api-access-cf2n9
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
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: busybox:{{ .Tag }}
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t
            parse image name "busybox:{{ .Tag }}": invalid reference format'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cf2n9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.74
    podIPs:
    - ip: 10.244.0.74
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: stock-image-placeholder-dd9ssg
    resourceVersion: "4043"
    uid: 52678715-90e9-425a-9377-fc11ee629476
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: Successfully assigned stock-image-placeholder-dd9ssg/image-placeholder
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: image-placeholder.18f475621ce3fd38
    namespace: stock-image-placeholder-dd9ssg
    uid: 87d01d6b-900e-4896-8a3f-03f7f36bac76
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: stock-image-placeholder-dd9ssg
    resourceVersion: "4050"
    uid: 52678715-90e9-425a-9377-fc11ee629476
  kind: Event
  lastTimestamp: "2026-12-25T09:34:17Z"
  message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t parse
    image name "busybox:{{ .Tag }}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-placeholder.18f47562b2fd7f3b
    namespace: stock-image-placeholder-dd9ssg
    uid: 66f700b6-e3ea-4cfc-beb7-1736d56f755c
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
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: stock-image-placeholder-dd9ssg
    resourceVersion: "4050"
    uid: 52678715-90e9-425a-9377-fc11ee629476
  kind: Event
  lastTimestamp: "2026-12-25T09:34:17Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-placeholder.18f47562b2fdcfa0
    namespace: stock-image-placeholder-dd9ssg
    uid: f8eec516-051b-4ed5-998e-5a3f3a1e4012
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
