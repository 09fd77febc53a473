apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    generation: 1
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-d2sjpn
    uid: 1811cd54-d571-49a4-a442-d151749feb7a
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
        name: kube-api-access-4vvgh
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
    - name: kube-api-access-4vvgh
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
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:26Z"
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
        name: kube-api-access-4vvgh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.242
    podIPs:
    - ip: 10.244.2.242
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
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-d2sjpn
    resourceVersion: "14631"
    uid: 1811cd54-d571-49a4-a442-d151749feb7a
  kind: Event
  lastTimestamp: "2026-12-25T08:12:14Z"
  message: Successfully assigned patched-sub-path-absolute-d2sjpn/sub-path-absolute
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    name: sub-path-absolute.18f470f1a3b3f8cd
    namespace: patched-sub-path-absolute-d2sjpn
    uid: 58c6f60e-dd84-4e83-9d96-724ac1a95ea4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-d2sjpn
    resourceVersion: "14636"
    uid: 1811cd54-d571-49a4-a442-d151749feb7a
  kind: Event
  lastTimestamp: "2026-12-25T08:12:26Z"
  message: 'InvalidSubPath: container "main" mounts volume "logs" with subPathExpr
    "$(FOLDER)", which gives an absolute path or one that leaves the volume'
  metadata:
    creationTimestamp: "2026-12-25T08:12:27Z"
    name: sub-path-absolute.18f470f494134ed7
    namespace: patched-sub-path-absolute-d2sjpn
    uid: 2874b961-7d8a-4296-b4d3-8bd835764986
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
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-d2sjpn
    resourceVersion: "14636"
    uid: 1811cd54-d571-49a4-a442-d151749feb7a
  kind: Event
  lastTimestamp: "2026-12-25T08:12:52Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sub-path-absolute.18f470f49401375c
    namespace: patched-sub-path-absolute-d2sjpn
    uid: eff10f8e-3337-4ba7-80ba-6475a4c80c49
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
    name: sub-path-absolute
    namespace: patched-sub-path-absolute-d2sjpn
    resourceVersion: "14636"
    uid: 1811cd54-d571-49a4-a442-d151749feb7a
  kind: Event
  lastTimestamp: "2026-12-25T08:12:52Z"
  message: 'Error: error SubPath `/s3cr3t-value` must not be an absolute path'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sub-path-absolute.18f470f494258fca
    namespace: patched-sub-path-absolute-d2sjpn
    uid: faea8b6b-25c8-4f1e-a9f7-e084f1645566
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
