apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:11Z"
    generation: 1
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-lsj69h
    uid: 593a04d7-a6a3-4813-a900-c7428aaa59a9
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
      - mountPath: /mnt/keys
        name: keys
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5dczf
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
    - name: keys
      secret:
        defaultMode: 420
        items:
        - key: private
          path: private
        secretName: signing
    - name: kube-api-access-5dczf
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
      lastTransitionTime: "2026-12-25T08:12:11Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      message: volume "keys" needs key "private" of Secret "signing", which has no
        such key
      observedGeneration: 1
      reason: SecretKeyNotFound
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
          message: volume "keys" needs key "private" of Secret "signing", which has
            no such key
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/keys
        name: keys
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5dczf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:11Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:11Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-lsj69h
    resourceVersion: "14526"
    uid: 593a04d7-a6a3-4813-a900-c7428aaa59a9
  kind: Event
  lastTimestamp: "2026-12-25T08:12:11Z"
  message: Successfully assigned patched-secret-volume-key-missing-lsj69h/secret-volume-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:11Z"
    name: secret-volume-key-missing.18f470f0feafe651
    namespace: patched-secret-volume-key-missing-lsj69h
    uid: 9be186c1-0768-4758-a4a2-5832ed3ae676
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-lsj69h
    resourceVersion: "14531"
    uid: 593a04d7-a6a3-4813-a900-c7428aaa59a9
  kind: Event
  lastTimestamp: "2026-12-25T08:12:12Z"
  message: 'SecretKeyNotFound: volume "keys" needs key "private" of Secret "signing",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    name: secret-volume-key-missing.18f470f13a15f2e2
    namespace: patched-secret-volume-key-missing-lsj69h
    uid: 7d9b9f3e-2a1f-45be-a137-e320da0cc441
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
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-lsj69h
    resourceVersion: "14531"
    uid: 593a04d7-a6a3-4813-a900-c7428aaa59a9
  kind: Event
  lastTimestamp: "2026-12-25T08:12:44Z"
  message: 'MountVolume.SetUp failed for volume "keys" : references non-existent secret
    key: private'
  metadata:
    creationTimestamp: "2026-12-25T08:12:25Z"
    name: secret-volume-key-missing.18f470f13a172492
    namespace: patched-secret-volume-key-missing-lsj69h
    uid: 921bccc1-edda-47af-a0bd-4fde4ab5410f
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
