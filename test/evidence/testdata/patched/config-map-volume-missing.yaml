apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:11Z"
    generation: 1
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-v7mngn
    uid: 8199db42-32a7-4933-969f-03e25a36872c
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
        name: kube-api-access-fzstt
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
    - configMap:
        defaultMode: 420
        name: site
      name: conf
    - name: kube-api-access-fzstt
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
      lastTransitionTime: "2026-12-25T08:35:11Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      message: volume "conf" needs ConfigMap "site", which does not exist
      observedGeneration: 1
      reason: ConfigMapNotFound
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
          message: volume "conf" needs ConfigMap "site", which does not exist
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fzstt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:11Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-v7mngn
    resourceVersion: "37450"
    uid: 8199db42-32a7-4933-969f-03e25a36872c
  kind: Event
  lastTimestamp: "2026-12-25T08:35:12Z"
  message: 'ConfigMapNotFound: volume "conf" needs ConfigMap "site", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    name: config-map-volume-missing.18f4723268bccd95
    namespace: patched-config-map-volume-missing-v7mngn
    uid: a10b5dfc-65dc-4a3d-9a95-2d3243455603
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
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-v7mngn
    resourceVersion: "37444"
    uid: 8199db42-32a7-4933-969f-03e25a36872c
  kind: Event
  lastTimestamp: "2026-12-25T08:35:11Z"
  message: Successfully assigned patched-config-map-volume-missing-v7mngn/config-map-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:12Z"
    name: config-map-volume-missing.18f472324e07f8ac
    namespace: patched-config-map-volume-missing-v7mngn
    uid: 42b911ba-fa85-439c-8d45-1dbbcea331f5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-v7mngn
    resourceVersion: "37450"
    uid: 8199db42-32a7-4933-969f-03e25a36872c
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: 'MountVolume.SetUp failed for volume "conf" : configmap "site" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:14Z"
    name: config-map-volume-missing.18f472326b0df7cb
    namespace: patched-config-map-volume-missing-v7mngn
    uid: c3b8e365-6d48-4435-b20d-0216fa5e6cce
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
