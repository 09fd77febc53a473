apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    generation: 1
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vtbx7x
    uid: 4819d270-e82d-4269-b0a5-2b427eabaa7d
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
        name: kube-api-access-gbnm2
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
    - image:
        pullPolicy: IfNotPresent
        reference: MODEL
      name: model
    - name: kube-api-access-gbnm2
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
      lastTransitionTime: "2026-12-25T09:34:30Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:24Z"
      message: volume "model" has image "MODEL", which is not a valid image name
      observedGeneration: 1
      reason: InvalidImageName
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
          message: 'Failed to apply default image tag "MODEL": couldn''t parse image
            name "MODEL": invalid reference format: repository name (library/MODEL)
            must be lowercase'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gbnm2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.81
    podIPs:
    - ip: 10.244.1.81
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vtbx7x
    resourceVersion: "5631"
    uid: 4819d270-e82d-4269-b0a5-2b427eabaa7d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: 'InvalidImageName: volume "model" has image "MODEL", which is not a valid
    image name'
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: image-volume-invalid.18f4756d99f62c03
    namespace: patched-image-volume-invalid-vtbx7x
    uid: 64de4eac-6ff5-4af9-b7ed-076d9daeeea2
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vtbx7x
    resourceVersion: "5628"
    uid: 4819d270-e82d-4269-b0a5-2b427eabaa7d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: Successfully assigned patched-image-volume-invalid-vtbx7x/image-volume-invalid
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: image-volume-invalid.18f4756d9b62a48f
    namespace: patched-image-volume-invalid-vtbx7x
    uid: 14ca11b3-19a4-4a7a-9bc6-6f208d6d569c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vtbx7x
    resourceVersion: "5631"
    uid: 4819d270-e82d-4269-b0a5-2b427eabaa7d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:58Z"
  message: 'Failed to apply default image tag "MODEL": couldn''t parse image name
    "MODEL": invalid reference format: repository name (library/MODEL) must be lowercase'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: image-volume-invalid.18f4756ef9fb4583
    namespace: patched-image-volume-invalid-vtbx7x
    uid: 57a4a59a-11d3-4919-8897-0d94bdab27f6
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-invalid
    namespace: patched-image-volume-invalid-vtbx7x
    resourceVersion: "5631"
    uid: 4819d270-e82d-4269-b0a5-2b427eabaa7d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:58Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: image-volume-invalid.18f4756ef9fce599
    namespace: patched-image-volume-invalid-vtbx7x
    uid: 0bdc38e1-ca97-4925-aebf-e8dee29492a1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
