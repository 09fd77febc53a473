apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    generation: 1
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-rkk8bx
    uid: 5cbc1309-a24a-4402-90cb-9ba0bae23f55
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
        name: kube-api-access-ccz4p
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
    - name: kube-api-access-ccz4p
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
      lastTransitionTime: "2026-12-25T08:12:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:14Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:14Z"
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
        name: kube-api-access-ccz4p
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.241
    podIPs:
    - ip: 10.244.2.241
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-rkk8bx
    resourceVersion: "14630"
    uid: 5cbc1309-a24a-4402-90cb-9ba0bae23f55
  kind: Event
  lastTimestamp: "2026-12-25T08:12:14Z"
  message: Successfully assigned patched-sub-path-mkdir-fails-rkk8bx/sub-path-mkdir-fails
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    name: sub-path-mkdir-fails.18f470f19fbd6f84
    namespace: patched-sub-path-mkdir-fails-rkk8bx
    uid: d0efa981-d81d-47b2-bd94-7c69e5a45a35
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-rkk8bx
    resourceVersion: "14634"
    uid: 5cbc1309-a24a-4402-90cb-9ba0bae23f55
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sub-path-mkdir-fails.18f470f46106f82b
    namespace: patched-sub-path-mkdir-fails-rkk8bx
    uid: 740ef2d8-027b-41a5-aa3b-62692d586339
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-rkk8bx
    resourceVersion: "14634"
    uid: 5cbc1309-a24a-4402-90cb-9ba0bae23f55
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: 'Error: failed to create subPath directory for volumeMount "data" of container
    "main"'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sub-path-mkdir-fails.18f470f461235a2b
    namespace: patched-sub-path-mkdir-fails-rkk8bx
    uid: 38ee0af2-cd5b-4d27-8b08-b04c3a64ecf5
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
