apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    generation: 1
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-w75qrk
    uid: f7dead75-66b6-4058-b5e2-de9dc45ce81e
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
      - mountPath: /mnt/data
        name: data
        subPath: absent
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vftjc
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
    - hostPath:
        path: /proc/fs
        type: ""
      name: data
    - name: kube-api-access-vftjc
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
      lastTransitionTime: "2026-12-25T08:35:48Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:43Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:43Z"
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
          message: failed to create subPath directory for volumeMount "data" of container
            "main"
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vftjc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.245
    podIPs:
    - ip: 10.244.2.245
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:43Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-w75qrk
    resourceVersion: "38346"
    uid: f7dead75-66b6-4058-b5e2-de9dc45ce81e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: Successfully assigned patched-sub-path-mkdir-fails-w75qrk/sub-path-mkdir-fails
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: sub-path-mkdir-fails.18f47239a893aebe
    namespace: patched-sub-path-mkdir-fails-w75qrk
    uid: 3a67cf82-d9df-43ed-8f2f-91d7414a1fc7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-w75qrk
    resourceVersion: "38349"
    uid: f7dead75-66b6-4058-b5e2-de9dc45ce81e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:50Z"
    name: sub-path-mkdir-fails.18f4723af325efa2
    namespace: patched-sub-path-mkdir-fails-w75qrk
    uid: d868739f-fda9-40f3-b3c5-21fe051af273
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-w75qrk
    resourceVersion: "38349"
    uid: f7dead75-66b6-4058-b5e2-de9dc45ce81e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: 'Error: failed to create subPath directory for volumeMount "data" of container
    "main"'
  metadata:
    creationTimestamp: "2026-12-25T08:35:50Z"
    name: sub-path-mkdir-fails.18f4723af333967f
    namespace: patched-sub-path-mkdir-fails-w75qrk
    uid: d10d0251-7cee-4eed-9fd1-b9d5db100244
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
