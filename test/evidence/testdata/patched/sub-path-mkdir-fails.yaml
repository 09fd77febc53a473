apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    generation: 1
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-vvhvc9
    uid: 736d4d88-71b6-4279-b60f-4ea080d61122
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
        name: kube-api-access-njt7r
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
    - name: kube-api-access-njt7r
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
        name: kube-api-access-njt7r
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.110
    podIPs:
    - ip: 10.244.1.110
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
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-vvhvc9
    resourceVersion: "6343"
    uid: 736d4d88-71b6-4279-b60f-4ea080d61122
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: Successfully assigned patched-sub-path-mkdir-fails-vvhvc9/sub-path-mkdir-fails
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sub-path-mkdir-fails.18f475707d5258c3
    namespace: patched-sub-path-mkdir-fails-vvhvc9
    uid: 9538b832-16e7-4513-80b1-289ff4f1186e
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
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-vvhvc9
    resourceVersion: "6344"
    uid: 736d4d88-71b6-4279-b60f-4ea080d61122
  kind: Event
  lastTimestamp: "2026-12-25T09:35:02Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-mkdir-fails.18f47570cfc1dc79
    namespace: patched-sub-path-mkdir-fails-vvhvc9
    uid: b7be4c86-d421-4aa3-9c8e-3e0a324e4e3a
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
    name: sub-path-mkdir-fails
    namespace: patched-sub-path-mkdir-fails-vvhvc9
    resourceVersion: "6344"
    uid: 736d4d88-71b6-4279-b60f-4ea080d61122
  kind: Event
  lastTimestamp: "2026-12-25T09:35:02Z"
  message: 'Error: failed to create subPath directory for volumeMount "data" of container
    "main"'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-mkdir-fails.18f47570cff942e3
    namespace: patched-sub-path-mkdir-fails-vvhvc9
    uid: 0b399ef7-8b4e-450e-b2e1-68ecbf9c7551
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
