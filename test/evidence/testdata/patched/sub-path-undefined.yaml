apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:21Z"
    generation: 1
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-m6nsbw
    uid: a964b9e3-6977-4a50-a601-4ad398c86320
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
      - mountPath: /mnt/logs
        name: logs
        subPathExpr: $(FOLDER)
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gzqcr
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
    - emptyDir: {}
      name: logs
    - name: kube-api-access-gzqcr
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
      lastTransitionTime: "2026-12-26T10:31:22Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:22Z"
      message: container "main" mounts volume "logs" with subPathExpr "$(FOLDER)",
        which uses a variable that is undefined or empty
      observedGeneration: 1
      reason: InvalidSubPath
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
          message: missing value for FOLDER
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gzqcr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.22
    podIPs:
    - ip: 10.244.1.22
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:22Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-m6nsbw
    resourceVersion: "2399"
    uid: a964b9e3-6977-4a50-a601-4ad398c86320
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: Successfully assigned patched-sub-path-undefined-m6nsbw/sub-path-undefined
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sub-path-undefined.18f4c71dcb0e6420
    namespace: patched-sub-path-undefined-m6nsbw
    uid: 39331e22-d5f4-4fcb-9b63-b4a90e0c2b88
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-m6nsbw
    resourceVersion: "2408"
    uid: a964b9e3-6977-4a50-a601-4ad398c86320
  kind: Event
  lastTimestamp: "2026-12-26T10:31:22Z"
  message: 'InvalidSubPath: container "main" mounts volume "logs" with subPathExpr
    "$(FOLDER)", which uses a variable that is undefined or empty'
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: sub-path-undefined.18f4c71e063f886a
    namespace: patched-sub-path-undefined-m6nsbw
    uid: a95781c6-728e-44c9-bea2-1f49b3bf184e
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-m6nsbw
    resourceVersion: "2408"
    uid: a964b9e3-6977-4a50-a601-4ad398c86320
  kind: Event
  lastTimestamp: "2026-12-26T10:31:48Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: sub-path-undefined.18f4c71e06276b89
    namespace: patched-sub-path-undefined-m6nsbw
    uid: 5fc969b0-1720-43ce-be05-06a5757c6309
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
  firstTimestamp: "2026-12-26T10:31:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-m6nsbw
    resourceVersion: "2408"
    uid: a964b9e3-6977-4a50-a601-4ad398c86320
  kind: Event
  lastTimestamp: "2026-12-26T10:31:48Z"
  message: 'Error: missing value for FOLDER'
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: sub-path-undefined.18f4c71e062f0ae2
    namespace: patched-sub-path-undefined-m6nsbw
    uid: 53f83b68-1f96-433b-ba89-6065c6251206
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
