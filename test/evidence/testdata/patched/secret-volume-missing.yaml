apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:06Z"
    generation: 1
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-rqsd24
    uid: 487be881-7b97-4f4b-84e7-92553e0d1802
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
        name: kube-api-access-c5j5w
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
        secretName: tls
    - name: kube-api-access-c5j5w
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
      lastTransitionTime: "2026-12-25T08:12:06Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:06Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:07Z"
      message: volume "certs" needs Secret "tls", which does not exist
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
          message: volume "certs" needs Secret "tls", which does not exist
          reason: VolumeConfigError
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-c5j5w
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:06Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-rqsd24
    resourceVersion: "14352"
    uid: 487be881-7b97-4f4b-84e7-92553e0d1802
  kind: Event
  lastTimestamp: "2026-12-25T08:12:06Z"
  message: Successfully assigned patched-secret-volume-missing-rqsd24/secret-volume-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:07Z"
    name: secret-volume-missing.18f470efdd97cab4
    namespace: patched-secret-volume-missing-rqsd24
    uid: 283be51a-2acf-4a9b-8883-d6f07d2152c6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-rqsd24
    resourceVersion: "14361"
    uid: 487be881-7b97-4f4b-84e7-92553e0d1802
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: 'SecretNotFound: volume "certs" needs Secret "tls", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:07Z"
    name: secret-volume-missing.18f470f006ee50c9
    namespace: patched-secret-volume-missing-rqsd24
    uid: 7357c3d1-e5b9-41c4-b13d-5acb91fb95f2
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
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-missing
    namespace: patched-secret-volume-missing-rqsd24
    resourceVersion: "14361"
    uid: 487be881-7b97-4f4b-84e7-92553e0d1802
  kind: Event
  lastTimestamp: "2026-12-25T08:12:39Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "tls" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:21Z"
    name: secret-volume-missing.18f470f006f654e9
    namespace: patched-secret-volume-missing-rqsd24
    uid: 04ed9ec4-cf68-4584-bcee-de35b4ec3e3c
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
