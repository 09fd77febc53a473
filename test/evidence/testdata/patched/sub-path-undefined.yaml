apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    generation: 1
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-5gwz8v
    uid: bf95f60a-f3cb-4e8a-9de9-053521b75416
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
        name: kube-api-access-bgrjp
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
    - name: kube-api-access-bgrjp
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
      lastTransitionTime: "2026-12-25T09:34:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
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
        name: kube-api-access-bgrjp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.111
    podIPs:
    - ip: 10.244.1.111
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-5gwz8v
    resourceVersion: "6367"
    uid: bf95f60a-f3cb-4e8a-9de9-053521b75416
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: Successfully assigned patched-sub-path-undefined-5gwz8v/sub-path-undefined
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sub-path-undefined.18f475708d4354a0
    namespace: patched-sub-path-undefined-5gwz8v
    uid: b4575b7b-e9b8-4383-8e16-c909fdc66541
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-5gwz8v
    resourceVersion: "6369"
    uid: bf95f60a-f3cb-4e8a-9de9-053521b75416
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-undefined.18f47570d7a9595d
    namespace: patched-sub-path-undefined-5gwz8v
    uid: 94531391-4626-4ac6-bc2b-d8a6a63fe183
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-5gwz8v
    resourceVersion: "6369"
    uid: bf95f60a-f3cb-4e8a-9de9-053521b75416
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'InvalidSubPath: container "main" mounts volume "logs" with subPathExpr
    "$(FOLDER)", which uses a variable that is undefined or empty'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-undefined.18f47570d7b5ce76
    namespace: patched-sub-path-undefined-5gwz8v
    uid: f41bbff5-1ab5-4efc-bf7f-cf79cd4ab706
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
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-5gwz8v
    resourceVersion: "6369"
    uid: bf95f60a-f3cb-4e8a-9de9-053521b75416
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: 'Error: missing value for FOLDER'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-undefined.18f47570d7b6d5f0
    namespace: patched-sub-path-undefined-5gwz8v
    uid: 88c1dcd2-edb1-41cd-9ccc-c6f5f86e1f5c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
