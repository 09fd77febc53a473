apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    generation: 1
    name: secret-volume-unreadable
    namespace: patched-secret-volume-unreadable-hcztt7
    uid: df9e5e22-6f16-432d-9b74-3567697622e1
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
        name: kube-api-access-4mpk9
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: issued
    - name: kube-api-access-4mpk9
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
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4mpk9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-unreadable
    namespace: patched-secret-volume-unreadable-hcztt7
    resourceVersion: "14584"
    uid: df9e5e22-6f16-432d-9b74-3567697622e1
  kind: Event
  lastTimestamp: "2026-12-25T08:12:13Z"
  message: Successfully assigned patched-secret-volume-unreadable-hcztt7/secret-volume-unreadable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: secret-volume-unreadable.18f470f16ec9f64c
    namespace: patched-secret-volume-unreadable-hcztt7
    uid: 8c0dbcee-10d9-4549-8343-93eed6611277
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-unreadable
    namespace: patched-secret-volume-unreadable-hcztt7
    resourceVersion: "14596"
    uid: df9e5e22-6f16-432d-9b74-3567697622e1
  kind: Event
  lastTimestamp: "2026-12-25T08:12:41Z"
  message: 'MountVolume.SetUp failed for volume "certs" : failed to sync secret cache:
    timed out waiting for the condition'
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: secret-volume-unreadable.18f470f1fbe6eae9
    namespace: patched-secret-volume-unreadable-hcztt7
    uid: 9e2c4d28-b04c-4bcf-9c74-94e47b6d139b
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
