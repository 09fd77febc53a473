apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    generation: 1
    name: sub-path-mkdir-fails
    namespace: stock-sub-path-mkdir-fails-rmb2gk
    uid: c58c5f36-fd8e-45b9-9a80-64e66b5ba597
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
        name: kube-api-access-mnnk9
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
    - hostPath:
        path: /proc/fs
        type: ""
      name: data
    - name: kube-api-access-mnnk9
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
      lastTransitionTime: "2026-12-25T09:33:47Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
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
        name: kube-api-access-mnnk9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.110
    podIPs:
    - ip: 10.244.0.110
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:45Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: stock-sub-path-mkdir-fails-rmb2gk
    resourceVersion: "4749"
    uid: c58c5f36-fd8e-45b9-9a80-64e66b5ba597
  kind: Event
  lastTimestamp: "2026-12-25T09:33:45Z"
  message: Successfully assigned stock-sub-path-mkdir-fails-rmb2gk/sub-path-mkdir-fails
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    name: sub-path-mkdir-fails.18f475646a24f67c
    namespace: stock-sub-path-mkdir-fails-rmb2gk
    uid: b6c7ac15-07ee-4ac0-a467-863917f9d9e9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: stock-sub-path-mkdir-fails-rmb2gk
    resourceVersion: "4754"
    uid: c58c5f36-fd8e-45b9-9a80-64e66b5ba597
  kind: Event
  lastTimestamp: "2026-12-25T09:34:17Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sub-path-mkdir-fails.18f47564e9966c33
    namespace: stock-sub-path-mkdir-fails-rmb2gk
    uid: ae318cac-7b77-45dd-8cd6-0609c3212762
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: stock-sub-path-mkdir-fails-rmb2gk
    resourceVersion: "4754"
    uid: c58c5f36-fd8e-45b9-9a80-64e66b5ba597
  kind: Event
  lastTimestamp: "2026-12-25T09:34:17Z"
  message: 'Error: failed to create subPath directory for volumeMount "data" of container
    "main"'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sub-path-mkdir-fails.18f47564e9a215a2
    namespace: stock-sub-path-mkdir-fails-rmb2gk
    uid: 1cea2e15-a655-406f-be8d-9f94056f4f77
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
