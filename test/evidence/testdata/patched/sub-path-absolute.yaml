apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    generation: 1
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-nk8qg7
    uid: f580869e-dc2f-476a-a265-4cca2e88072c
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: FOLDER
        valueFrom:
          secretKeyRef:
            key: folder
            name: tenant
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
        name: kube-api-access-rv8k6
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
    - name: kube-api-access-rv8k6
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
      lastTransitionTime: "2026-12-25T08:35:42Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:48Z"
      message: container "main" mounts volume "logs" with subPathExpr "$(FOLDER)",
        which gives an absolute path or one that leaves the volume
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
          message: error SubPath `/s3cr3t-value` must not be an absolute path
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rv8k6
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.247
    podIPs:
    - ip: 10.244.2.247
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:43Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-nk8qg7
    resourceVersion: "38331"
    uid: f580869e-dc2f-476a-a265-4cca2e88072c
  kind: Event
  lastTimestamp: "2026-12-25T08:35:42Z"
  message: Successfully assigned patched-sub-path-absolute-nk8qg7/sub-path-absolute
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: sub-path-absolute.18f472399602eb6f
    namespace: patched-sub-path-absolute-nk8qg7
    uid: c7157e9b-f33c-4012-bb09-548836626c48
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
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-nk8qg7
    resourceVersion: "38337"
    uid: f580869e-dc2f-476a-a265-4cca2e88072c
  kind: Event
  lastTimestamp: "2026-12-25T08:35:48Z"
  message: 'InvalidSubPath: container "main" mounts volume "logs" with subPathExpr
    "$(FOLDER)", which gives an absolute path or one that leaves the volume'
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sub-path-absolute.18f4723aec9c1456
    namespace: patched-sub-path-absolute-nk8qg7
    uid: 6ace34c8-ba9b-4444-b68a-6307e6549998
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
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-nk8qg7
    resourceVersion: "38337"
    uid: f580869e-dc2f-476a-a265-4cca2e88072c
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sub-path-absolute.18f4723aeaae8a23
    namespace: patched-sub-path-absolute-nk8qg7
    uid: b970d7b1-3c91-446b-9c7d-76c97da6f1cc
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
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-nk8qg7
    resourceVersion: "38337"
    uid: f580869e-dc2f-476a-a265-4cca2e88072c
  kind: Event
  lastTimestamp: "2026-12-25T08:36:03Z"
  message: 'Error: error SubPath `/s3cr3t-value` must not be an absolute path'
  metadata:
    creationTimestamp: "2026-12-25T08:35:49Z"
    name: sub-path-absolute.18f4723aec9f9e2e
    namespace: patched-sub-path-absolute-nk8qg7
    uid: 40c2c198-5a15-43b3-8070-ed756691faf5
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
