apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    generation: 1
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-dsp7wp
    uid: 1c5ab6bd-a8ea-4d62-9cb0-1989f081fe51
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
        name: kube-api-access-dt4xl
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
    - name: kube-api-access-dt4xl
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:48Z"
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
        name: kube-api-access-dt4xl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.249
    podIPs:
    - ip: 10.244.2.249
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
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-dsp7wp
    resourceVersion: "38356"
    uid: 1c5ab6bd-a8ea-4d62-9cb0-1989f081fe51
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: Successfully assigned patched-sub-path-undefined-dsp7wp/sub-path-undefined
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: sub-path-undefined.18f47239b186f792
    namespace: patched-sub-path-undefined-dsp7wp
    uid: ee69f966-1248-40c0-aed2-903b3ba2c99a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-dsp7wp
    resourceVersion: "38361"
    uid: 1c5ab6bd-a8ea-4d62-9cb0-1989f081fe51
  kind: Event
  lastTimestamp: "2026-12-25T08:35:48Z"
  message: 'InvalidSubPath: container "main" mounts volume "logs" with subPathExpr
    "$(FOLDER)", which uses a variable that is undefined or empty'
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sub-path-undefined.18f4723ad28b33dd
    namespace: patched-sub-path-undefined-dsp7wp
    uid: 2e6ec6b5-70be-4aab-82b6-8caf6ffd7048
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-dsp7wp
    resourceVersion: "38361"
    uid: 1c5ab6bd-a8ea-4d62-9cb0-1989f081fe51
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sub-path-undefined.18f4723ad226bfb7
    namespace: patched-sub-path-undefined-dsp7wp
    uid: fc241b68-069a-4e37-8633-59fee822ed7d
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
    name: sub-path-undefined
    namespace: patched-sub-path-undefined-dsp7wp
    resourceVersion: "38361"
    uid: 1c5ab6bd-a8ea-4d62-9cb0-1989f081fe51
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: 'Error: missing value for FOLDER'
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sub-path-undefined.18f4723ad28d83ba
    namespace: patched-sub-path-undefined-dsp7wp
    uid: 95efc7ed-af2a-4277-adcb-7221b05d4f18
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
