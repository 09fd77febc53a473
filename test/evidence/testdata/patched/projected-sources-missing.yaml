apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    generation: 1
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-ll5mw6
    uid: 73b22d58-bec0-4ef8-b2c2-0cba3f601af9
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
        name: kube-api-access-xngts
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
    - name: kube-api-access-xngts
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
        name: kube-api-access-xngts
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
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-ll5mw6
    resourceVersion: "5830"
    uid: 73b22d58-bec0-4ef8-b2c2-0cba3f601af9
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: Successfully assigned patched-projected-sources-missing-ll5mw6/projected-sources-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: projected-sources-missing.18f4756edf1d7259
    namespace: patched-projected-sources-missing-ll5mw6
    uid: e410e539-eaf7-4149-8208-d2f03688c7e1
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
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-ll5mw6
    resourceVersion: "5834"
    uid: 73b22d58-bec0-4ef8-b2c2-0cba3f601af9
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: 'SecretNotFound: volume "bundle" needs Secret "client-cert", which does
    not exist; volume "bundle" needs ConfigMap "trust", which does not exist (ConfigMapNotFound)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: projected-sources-missing.18f4756ef123fb33
    namespace: patched-projected-sources-missing-ll5mw6
    uid: 9f192ef1-8b61-4d6f-97c9-0825ea521146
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
    name: projected-sources-missing
    namespace: patched-projected-sources-missing-ll5mw6
    resourceVersion: "5834"
    uid: 73b22d58-bec0-4ef8-b2c2-0cba3f601af9
  kind: Event
  lastTimestamp: "2026-12-25T09:35:02Z"
  message: 'MountVolume.SetUp failed for volume "bundle" : [secret "client-cert" not
    found, configmap "trust" not found]'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: projected-sources-missing.18f4756ef147dfa3
    namespace: patched-projected-sources-missing-ll5mw6
    uid: b901e28b-75cd-4880-a79e-d35b8035fc46
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
