apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    generation: 1
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-slj25d
    uid: 67bf5284-4195-4f76-b910-8e2f1f5e3fc6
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
        name: kube-api-access-5mcz5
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
    - name: kube-api-access-5mcz5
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
      lastTransitionTime: "2026-12-25T09:34:33Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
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
        name: kube-api-access-5mcz5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:33Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-slj25d
    resourceVersion: "6090"
    uid: 67bf5284-4195-4f76-b910-8e2f1f5e3fc6
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: Successfully assigned patched-secret-volume-key-missing-slj25d/secret-volume-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: secret-volume-key-missing.18f4756faf98c493
    namespace: patched-secret-volume-key-missing-slj25d
    uid: b1ff73c0-4db8-42e5-b6a0-b5fc9a7f0efe
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-slj25d
    resourceVersion: "6093"
    uid: 67bf5284-4195-4f76-b910-8e2f1f5e3fc6
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: 'SecretKeyNotFound: volume "keys" needs key "private" of Secret "signing",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: secret-volume-key-missing.18f4756fc0386331
    namespace: patched-secret-volume-key-missing-slj25d
    uid: d4aa2682-b4f4-4d01-8f58-7005d544c3d2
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
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: patched-secret-volume-key-missing-slj25d
    resourceVersion: "6093"
    uid: 67bf5284-4195-4f76-b910-8e2f1f5e3fc6
  kind: Event
  lastTimestamp: "2026-12-25T09:35:05Z"
  message: 'MountVolume.SetUp failed for volume "keys" : references non-existent secret
    key: private'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: secret-volume-key-missing.18f4756fc0390d7c
    namespace: patched-secret-volume-key-missing-slj25d
    uid: cc614eb6-eb3a-443e-a3e7-00bee93bd049
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
