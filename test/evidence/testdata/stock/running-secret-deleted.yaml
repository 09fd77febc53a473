apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example: refresh
    creationTimestamp: "2026-12-25T09:33:40Z"
    generation: 1
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-272td6
    uid: 8e01f5f0-d00b-4a2d-a426-20a6b9007aa9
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
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f68rx
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: short-lived
    - name: kube-api-access-f68rx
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
      lastTransitionTime: "2026-12-25T09:33:42Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8a44e4a60e39d0ca6897686ad9078abb902656a0246d5a91cdcef20709e02ea8
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T09:33:42Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f68rx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.93
    podIPs:
    - ip: 10.244.0.93
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:33:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-272td6
    resourceVersion: "4419"
    uid: 8e01f5f0-d00b-4a2d-a426-20a6b9007aa9
  kind: Event
  lastTimestamp: "2026-12-25T09:33:40Z"
  message: Successfully assigned stock-running-secret-deleted-272td6/running-secret-deleted
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: running-secret-deleted.18f4756346fa10f5
    namespace: stock-running-secret-deleted-272td6
    uid: dd251eec-49cb-4c70-b044-15bee252d569
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-272td6
    resourceVersion: "4420"
    uid: 8e01f5f0-d00b-4a2d-a426-20a6b9007aa9
  kind: Event
  lastTimestamp: "2026-12-25T09:33:42Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: running-secret-deleted.18f47563a2803560
    namespace: stock-running-secret-deleted-272td6
    uid: 64fe9324-04bc-4a40-81e8-2db9fec85f7b
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-272td6
    resourceVersion: "4420"
    uid: 8e01f5f0-d00b-4a2d-a426-20a6b9007aa9
  kind: Event
  lastTimestamp: "2026-12-25T09:33:42Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: running-secret-deleted.18f47563a4b5fc72
    namespace: stock-running-secret-deleted-272td6
    uid: 3f6a10a2-11fd-4294-b33f-6b81dfe39202
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-272td6
    resourceVersion: "4420"
    uid: 8e01f5f0-d00b-4a2d-a426-20a6b9007aa9
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: running-secret-deleted.18f47563dd6b97cf
    namespace: stock-running-secret-deleted-272td6
    uid: 4178aed6-096c-480d-b24c-f39a47d17435
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-272td6
    resourceVersion: "4420"
    uid: 8e01f5f0-d00b-4a2d-a426-20a6b9007aa9
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "short-lived" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: running-secret-deleted.18f4756404d13eb9
    namespace: stock-running-secret-deleted-272td6
    uid: 8e78b897-d3a5-4732-8286-d3233c9af012
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
