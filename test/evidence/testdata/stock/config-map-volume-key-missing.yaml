apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:06Z"
    generation: 1
    name: config-map-volume-key-missing
    namespace: stock-config-map-volume-key-missing-c95lw7
    uid: 9389d4e4-b6b8-4329-885a-2b52a1a9c93f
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
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-m5gr9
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
    - configMap:
        defaultMode: 420
        items:
        - key: routes
          path: routes
        name: proxy
      name: conf
    - name: kube-api-access-m5gr9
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
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:07Z"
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
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-m5gr9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:07Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: stock-config-map-volume-key-missing-c95lw7
    resourceVersion: "35824"
    uid: 9389d4e4-b6b8-4329-885a-2b52a1a9c93f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:07Z"
  message: Successfully assigned stock-config-map-volume-key-missing-c95lw7/config-map-volume-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:08Z"
    name: config-map-volume-key-missing.18f472235101f84e
    namespace: stock-config-map-volume-key-missing-c95lw7
    uid: 78305656-e937-4124-ae38-a5707e0b07dd
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-key-missing
    namespace: stock-config-map-volume-key-missing-c95lw7
    resourceVersion: "35830"
    uid: 9389d4e4-b6b8-4329-885a-2b52a1a9c93f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:40Z"
  message: 'MountVolume.SetUp failed for volume "conf" : configmap references non-existent
    config key: routes'
  metadata:
    creationTimestamp: "2026-12-25T08:34:10Z"
    name: config-map-volume-key-missing.18f472238cf289ae
    namespace: stock-config-map-volume-key-missing-c95lw7
    uid: 270244bd-e2ed-43f0-bc3a-905ad20f9d47
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
