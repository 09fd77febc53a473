apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    generation: 1
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-r5tbcr
    uid: ed8fea4d-8233-4313-a7af-7ac323793981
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
        name: kube-api-access-8mtxg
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
    - name: kube-api-access-8mtxg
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
      lastTransitionTime: "2026-12-25T09:34:36Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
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
        name: kube-api-access-8mtxg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.108
    podIPs:
    - ip: 10.244.1.108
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
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-r5tbcr
    resourceVersion: "6319"
    uid: ed8fea4d-8233-4313-a7af-7ac323793981
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: Successfully assigned patched-sub-path-absolute-r5tbcr/sub-path-absolute
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sub-path-absolute.18f475706fcf256a
    namespace: patched-sub-path-absolute-r5tbcr
    uid: db6dbafd-fc48-4787-9747-d2ad42eb18fc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-r5tbcr
    resourceVersion: "6321"
    uid: ed8fea4d-8233-4313-a7af-7ac323793981
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'InvalidSubPath: container "main" mounts volume "logs" with subPathExpr
    "$(FOLDER)", which gives an absolute path or one that leaves the volume'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-absolute.18f47570c7feddf5
    namespace: patched-sub-path-absolute-r5tbcr
    uid: 8fb6ac93-1b4c-4d52-99bd-a861af0a9001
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
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-r5tbcr
    resourceVersion: "6321"
    uid: ed8fea4d-8233-4313-a7af-7ac323793981
  kind: Event
  lastTimestamp: "2026-12-25T09:35:08Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-absolute.18f47570c7d957f1
    namespace: patched-sub-path-absolute-r5tbcr
    uid: 81acc976-3152-4fea-b897-636ced6f2966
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
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-r5tbcr
    resourceVersion: "6321"
    uid: ed8fea4d-8233-4313-a7af-7ac323793981
  kind: Event
  lastTimestamp: "2026-12-25T09:35:08Z"
  message: 'Error: error SubPath `/s3cr3t-value` must not be an absolute path'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-absolute.18f47570c7ffd9a9
    namespace: patched-sub-path-absolute-r5tbcr
    uid: 2548966c-163d-4be7-b672-d4e423c48046
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
