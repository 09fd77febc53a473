apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T08:12:14Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: disk
    namespace: patched-volume-mode-mismatch-ztx7kn
    uid: f8d8bd19-4a70-4b72-8a5a-4f47569787d1
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Block
    volumeName: volume-mode-mismatch.patched-volume-mode-mismatch-ztx7kn
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: A pod is currently referencing this PVC
      reason: PodUsingPVC
      status: "False"
      type: Unused
    phase: Bound
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    generation: 1
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-ztx7kn
    uid: b54cf0e0-c8c2-47c8-9797-0398fe79ed01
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fvm89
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
    - name: data
      persistentVolumeClaim:
        claimName: disk
    - name: kube-api-access-fvm89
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
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
      message: volume "data" uses claim "disk", which is a Block device and so belongs
        under volumeDevices, not volumeMounts
      observedGeneration: 1
      reason: VolumeModeMismatch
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
          message: volume "data" uses claim "disk", which is a Block device and so
            belongs under volumeDevices, not volumeMounts
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fvm89
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:15Z"
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-ztx7kn
    resourceVersion: "14653"
    uid: b54cf0e0-c8c2-47c8-9797-0398fe79ed01
  kind: Event
  lastTimestamp: "2026-12-25T08:12:15Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    name: volume-mode-mismatch.18f470f1bf44e9db
    namespace: patched-volume-mode-mismatch-ztx7kn
    uid: b2f730e5-7af5-4d8f-b1e3-189991a4b4fc
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-ztx7kn
    resourceVersion: "14665"
    uid: b54cf0e0-c8c2-47c8-9797-0398fe79ed01
  kind: Event
  lastTimestamp: "2026-12-25T08:12:15Z"
  message: Successfully assigned patched-volume-mode-mismatch-ztx7kn/volume-mode-mismatch
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:15Z"
    name: volume-mode-mismatch.18f470f1e4f401b2
    namespace: patched-volume-mode-mismatch-ztx7kn
    uid: 031ec845-c76f-43b3-ba49-9d86d71286d9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-ztx7kn
    resourceVersion: "14690"
    uid: b54cf0e0-c8c2-47c8-9797-0398fe79ed01
  kind: Event
  lastTimestamp: "2026-12-25T08:12:15Z"
  message: 'VolumeModeMismatch: volume "data" uses claim "disk", which is a Block
    device and so belongs under volumeDevices, not volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: volume-mode-mismatch.18f470f2053dbc2f
    namespace: patched-volume-mode-mismatch-ztx7kn
    uid: 54b9346e-23f4-4fa3-beb0-d80261988942
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-ztx7kn
    resourceVersion: "14690"
    uid: b54cf0e0-c8c2-47c8-9797-0398fe79ed01
  kind: Event
  lastTimestamp: "2026-12-25T08:12:16Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data kube-api-access-fvm89],
    unattached volumes=[], failed to process volumes=[data]: volume data has volumeMode
    Block, but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: volume-mode-mismatch.18f470f213b4ff4b
    namespace: patched-volume-mode-mismatch-ztx7kn
    uid: 61fb7db7-03e3-4977-853e-cef06c6cee86
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:28Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-mode-mismatch
    namespace: patched-volume-mode-mismatch-ztx7kn
    resourceVersion: "14690"
    uid: b54cf0e0-c8c2-47c8-9797-0398fe79ed01
  kind: Event
  lastTimestamp: "2026-12-25T08:12:58Z"
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached
    volumes=[], failed to process volumes=[data]: volume data has volumeMode Block,
    but is specified in volumeMounts'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: volume-mode-mismatch.18f470f5060bc541
    namespace: patched-volume-mode-mismatch-ztx7kn
    uid: 2cd6a198-b76a-4cd4-879a-9d724e8e70f2
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
