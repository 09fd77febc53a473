apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:58Z"
    generation: 1
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-94xv8b
    uid: 893d22ea-de7e-473d-90cb-28a4544c33dd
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
        name: kube-api-access-8hqjp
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
        pullPolicy: Never
        reference: model:absent
      name: model
    - name: kube-api-access-8hqjp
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
      lastTransitionTime: "2026-12-25T08:12:04Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:59Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:59Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:59Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:59Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:04Z"
      message: volume "model" needs image "model:absent", which is not available on
        the node, and its pull policy is Never
      observedGeneration: 1
      reason: ImageNotPresent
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
          message: Container image "model:absent" is not present with pull policy
            of Never
          reason: ErrImageNeverPull
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8hqjp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.211
    podIPs:
    - ip: 10.244.2.211
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:59Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:59Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-94xv8b
    resourceVersion: "14246"
    uid: 893d22ea-de7e-473d-90cb-28a4544c33dd
  kind: Event
  lastTimestamp: "2026-12-25T08:11:59Z"
  message: Successfully assigned patched-image-volume-never-pull-94xv8b/image-volume-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:00Z"
    name: image-volume-never-pull.18f470ee47e39c98
    namespace: patched-image-volume-never-pull-94xv8b
    uid: 04b64b32-b52a-482c-8bfa-c90d349f3ad7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:04Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-94xv8b
    resourceVersion: "14250"
    uid: 893d22ea-de7e-473d-90cb-28a4544c33dd
  kind: Event
  lastTimestamp: "2026-12-25T08:12:04Z"
  message: 'ImageNotPresent: volume "model" needs image "model:absent", which is not
    available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T08:12:04Z"
    name: image-volume-never-pull.18f470ef494feee6
    namespace: patched-image-volume-never-pull-94xv8b
    uid: ff02cabf-3126-4e9b-85b9-9ef1fd045dcc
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
  firstTimestamp: "2026-12-25T08:12:04Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-94xv8b
    resourceVersion: "14250"
    uid: 893d22ea-de7e-473d-90cb-28a4544c33dd
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: Container image "model:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T08:12:19Z"
    name: image-volume-never-pull.18f470ef494e5472
    namespace: patched-image-volume-never-pull-94xv8b
    uid: 79b4b94e-9db7-4a04-9eb7-28427ef5e65d
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:04Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-94xv8b
    resourceVersion: "14250"
    uid: 893d22ea-de7e-473d-90cb-28a4544c33dd
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T08:12:19Z"
    name: image-volume-never-pull.18f470ef4950e0a1
    namespace: patched-image-volume-never-pull-94xv8b
    uid: 6c4ef239-17af-4d24-8b8f-96ee2990d41e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
