apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    generation: 1
    name: image-volume-invalid
    namespace: stock-image-volume-invalid-kfss7l
    uid: ce358e0f-bff3-4ca9-931a-62359fe4ff89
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
        name: kube-api-access-nxgxm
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
    - name: kube-api-access-nxgxm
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
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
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
        name: kube-api-access-nxgxm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.77
    podIPs:
    - ip: 10.244.0.77
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: stock-image-volume-invalid-kfss7l
    resourceVersion: "4092"
    uid: ce358e0f-bff3-4ca9-931a-62359fe4ff89
  kind: Event
  lastTimestamp: "2026-12-25T09:33:36Z"
  message: Successfully assigned stock-image-volume-invalid-kfss7l/image-volume-invalid
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: image-volume-invalid.18f475624a088dd9
    namespace: stock-image-volume-invalid-kfss7l
    uid: 9efe7025-bc4d-4dd9-8777-04e153523473
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: stock-image-volume-invalid-kfss7l
    resourceVersion: "4095"
    uid: ce358e0f-bff3-4ca9-931a-62359fe4ff89
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: 'Failed to apply default image tag "MODEL": couldn''t parse image name
    "MODEL": invalid reference format: repository name (library/MODEL) must be lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-volume-invalid.18f47562dd853422
    namespace: stock-image-volume-invalid-kfss7l
    uid: 39b4ae15-6bd7-4615-89cc-bd2232e88dd8
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-invalid
    namespace: stock-image-volume-invalid-kfss7l
    resourceVersion: "4095"
    uid: ce358e0f-bff3-4ca9-931a-62359fe4ff89
  kind: Event
  lastTimestamp: "2026-12-25T09:34:04Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-volume-invalid.18f47562ddd26a63
    namespace: stock-image-volume-invalid-kfss7l
    uid: d41c7414-cdb7-44c5-9992-4b4028ebdbde
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
