apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    generation: 1
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-hdcnzl
    uid: 6e9de72e-bed8-48a2-86ae-7b964e6d50ae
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
        name: kube-api-access-gqfgb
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
    - name: kube-api-access-gqfgb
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
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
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
        name: kube-api-access-gqfgb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-hdcnzl
    resourceVersion: "5539"
    uid: 6e9de72e-bed8-48a2-86ae-7b964e6d50ae
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: Successfully assigned patched-config-map-volume-missing-hdcnzl/config-map-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: config-map-volume-missing.18f4756cdcf00a43
    namespace: patched-config-map-volume-missing-hdcnzl
    uid: 1da8cd9f-3a5c-4e43-8312-7c1cb95001e9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-hdcnzl
    resourceVersion: "5547"
    uid: 6e9de72e-bed8-48a2-86ae-7b964e6d50ae
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: 'ConfigMapNotFound: volume "conf" needs ConfigMap "site", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    name: config-map-volume-missing.18f4756ce93fa268
    namespace: patched-config-map-volume-missing-hdcnzl
    uid: 8c310a26-f360-4c6d-a855-c51d7e0e527c
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-volume-missing
    namespace: patched-config-map-volume-missing-hdcnzl
    resourceVersion: "5547"
    uid: 6e9de72e-bed8-48a2-86ae-7b964e6d50ae
  kind: Event
  lastTimestamp: "2026-12-25T09:34:53Z"
  message: 'MountVolume.SetUp failed for volume "conf" : configmap "site" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    name: config-map-volume-missing.18f4756ce9402d72
    namespace: patched-config-map-volume-missing-hdcnzl
    uid: 698ab5d2-f158-497f-b61d-6d6ec2757828
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
