apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    generation: 1
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-6qqzcl
    uid: 83e0f9c8-c48d-49b2-9cc9-c33f853405d5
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
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-h2fwz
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
    - name: bundle
      projected:
        defaultMode: 420
        sources:
        - configMap:
            items:
            - key: west
              path: west
            name: peers
        - secret:
            items:
            - key: north
              path: north
            name: peer-keys
    - name: kube-api-access-h2fwz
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
      lastTransitionTime: "2026-12-25T09:34:30Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:30Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:30Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:30Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:30Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:30Z"
      message: volume "bundle" needs key "west" of ConfigMap "peers", which has no
        such key; volume "bundle" needs key "north" of Secret "peer-keys", which has
        no such key (SecretKeyNotFound)
      observedGeneration: 1
      reason: ConfigMapKeyNotFound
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
          message: volume "bundle" needs key "west" of ConfigMap "peers", which has
            no such key; volume "bundle" needs key "north" of Secret "peer-keys",
            which has no such key (SecretKeyNotFound)
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-h2fwz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:30Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-6qqzcl
    resourceVersion: "5816"
    uid: 83e0f9c8-c48d-49b2-9cc9-c33f853405d5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: Successfully assigned patched-projected-keys-missing-6qqzcl/projected-keys-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: projected-keys-missing.18f4756ed58631df
    namespace: patched-projected-keys-missing-6qqzcl
    uid: b0b580e1-4178-4b74-8d22-f4c5aa16529d
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-6qqzcl
    resourceVersion: "5818"
    uid: 83e0f9c8-c48d-49b2-9cc9-c33f853405d5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: 'ConfigMapKeyNotFound: volume "bundle" needs key "west" of ConfigMap "peers",
    which has no such key; volume "bundle" needs key "north" of Secret "peer-keys",
    which has no such key (SecretKeyNotFound)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: projected-keys-missing.18f4756edd4cff8e
    namespace: patched-projected-keys-missing-6qqzcl
    uid: 801add81-9e2d-49c0-b7ce-9dc936f254f8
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
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-keys-missing
    namespace: patched-projected-keys-missing-6qqzcl
    resourceVersion: "5818"
    uid: 83e0f9c8-c48d-49b2-9cc9-c33f853405d5
  kind: Event
  lastTimestamp: "2026-12-25T09:35:02Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [configmap references non-existent
    config key: west, references non-existent secret key: north]'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: projected-keys-missing.18f4756edd7ce518
    namespace: patched-projected-keys-missing-6qqzcl
    uid: 99996456-5c50-4deb-8c2c-a0fdca0e77c8
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
