apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    generation: 1
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-smnjjn
    uid: e4c17f51-762b-41df-815c-4f3366b87376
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
        name: kube-api-access-9v5jv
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
    - name: kube-api-access-9v5jv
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
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:26Z"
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
        name: kube-api-access-9v5jv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.31
    podIPs:
    - ip: 10.244.1.31
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-smnjjn
    resourceVersion: "2664"
    uid: e4c17f51-762b-41df-815c-4f3366b87376
  kind: Event
  lastTimestamp: "2026-12-26T10:31:23Z"
  message: Successfully assigned patched-image-volume-never-pull-smnjjn/image-volume-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: image-volume-never-pull.18f4c71e395503dc
    namespace: patched-image-volume-never-pull-smnjjn
    uid: 71fb28b7-8c3e-4229-a7a6-24bc3513449f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-smnjjn
    resourceVersion: "2666"
    uid: e4c17f51-762b-41df-815c-4f3366b87376
  kind: Event
  lastTimestamp: "2026-12-26T10:31:40Z"
  message: Container image "model:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: image-volume-never-pull.18f4c71ecb12adfd
    namespace: patched-image-volume-never-pull-smnjjn
    uid: 70abc108-2136-492c-acd7-c0c86f6c59d8
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-smnjjn
    resourceVersion: "2666"
    uid: e4c17f51-762b-41df-815c-4f3366b87376
  kind: Event
  lastTimestamp: "2026-12-26T10:31:40Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: image-volume-never-pull.18f4c71ecb19240e
    namespace: patched-image-volume-never-pull-smnjjn
    uid: 7d3446f6-28ee-4869-a103-0894a2451a92
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-smnjjn
    resourceVersion: "2666"
    uid: e4c17f51-762b-41df-815c-4f3366b87376
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: 'ImageNotPresent: volume "model" needs image "model:absent", which is not
    available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: image-volume-never-pull.18f4c71ece5f99b5
    namespace: patched-image-volume-never-pull-smnjjn
    uid: 20c3a5d3-1a38-48ba-9216-ba80221aadb8
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
