apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    generation: 1
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-8wn2zz
    uid: 2ee181e1-0532-4524-9266-8e7fa5c97279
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
        name: kube-api-access-pszmp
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
        - secret:
            name: client-cert
        - configMap:
            name: trust
    - name: kube-api-access-pszmp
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
      lastTransitionTime: "2026-12-26T10:31:27Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:27Z"
      message: volume "bundle" needs Secret "client-cert", which does not exist; volume
        "bundle" needs ConfigMap "trust", which does not exist (ConfigMapNotFound)
      observedGeneration: 1
      reason: SecretNotFound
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
          message: volume "bundle" needs Secret "client-cert", which does not exist;
            volume "bundle" needs ConfigMap "trust", which does not exist (ConfigMapNotFound)
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/bundle
        name: bundle
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pszmp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:27Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-8wn2zz
    resourceVersion: "2886"
    uid: 2ee181e1-0532-4524-9266-8e7fa5c97279
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: Successfully assigned patched-projected-sources-missing-8wn2zz/projected-sources-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: projected-sources-missing.18f4c71ef50f51f9
    namespace: patched-projected-sources-missing-8wn2zz
    uid: fa7e5d01-2bd1-4ebc-9741-e41d4cb720da
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-8wn2zz
    resourceVersion: "2887"
    uid: 2ee181e1-0532-4524-9266-8e7fa5c97279
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: 'SecretNotFound: volume "bundle" needs Secret "client-cert", which does
    not exist; volume "bundle" needs ConfigMap "trust", which does not exist (ConfigMapNotFound)'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: projected-sources-missing.18f4c71f04f0ef7c
    namespace: patched-projected-sources-missing-8wn2zz
    uid: 2bb7b809-7b5c-48f9-8a00-6e9c896ca20a
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-8wn2zz
    resourceVersion: "2887"
    uid: 2ee181e1-0532-4524-9266-8e7fa5c97279
  kind: Event
  lastTimestamp: "2026-12-26T10:31:43Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [secret "client-cert" not
    found, configmap "trust" not found]'
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: projected-sources-missing.18f4c71f0d0b915f
    namespace: patched-projected-sources-missing-8wn2zz
    uid: 48e39620-880a-42ab-ac6c-aa916b5cb7bd
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
