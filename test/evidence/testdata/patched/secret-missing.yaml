apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    generation: 1
    name: secret-missing
    namespace: patched-secret-missing-h6hcdt
    uid: af9b0eb0-ffb0-4b07-9bc0-1e18ac43917f
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: PASSWORD
        valueFrom:
          secretKeyRef:
            key: password
            name: db
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mrjpn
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
    - name: kube-api-access-mrjpn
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
      lastTransitionTime: "2026-12-25T08:12:21Z"
      observedGeneration: 1
      status: "True"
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
      lastTransitionTime: "2026-12-25T08:12:10Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:21Z"
      message: container "main" needs Secret "db", which does not exist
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
          message: secret "db" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mrjpn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.232
    podIPs:
    - ip: 10.244.2.232
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:11Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-missing
    namespace: patched-secret-missing-h6hcdt
    resourceVersion: "14513"
    uid: af9b0eb0-ffb0-4b07-9bc0-1e18ac43917f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:10Z"
  message: Successfully assigned patched-secret-missing-h6hcdt/secret-missing to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:11Z"
    name: secret-missing.18f470f0ca63cd4c
    namespace: patched-secret-missing-h6hcdt
    uid: 195c4eee-2bf9-4c4b-a3c3-d39ad53ce183
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-missing
    namespace: patched-secret-missing-h6hcdt
    resourceVersion: "14517"
    uid: af9b0eb0-ffb0-4b07-9bc0-1e18ac43917f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:21Z"
  message: 'SecretNotFound: container "main" needs Secret "db", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:21Z"
    name: secret-missing.18f470f33711e784
    namespace: patched-secret-missing-h6hcdt
    uid: cb08721c-8492-4388-969e-00e7ada52ff7
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-missing
    namespace: patched-secret-missing-h6hcdt
    resourceVersion: "14517"
    uid: af9b0eb0-ffb0-4b07-9bc0-1e18ac43917f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:46Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-missing.18f470f336e156f1
    namespace: patched-secret-missing-h6hcdt
    uid: 7c4ff7fe-6ea6-4a69-b1f2-da542e79c4fc
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-missing
    namespace: patched-secret-missing-h6hcdt
    resourceVersion: "14517"
    uid: af9b0eb0-ffb0-4b07-9bc0-1e18ac43917f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:46Z"
  message: 'Error: secret "db" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-missing.18f470f337146f66
    namespace: patched-secret-missing-h6hcdt
    uid: c26c2037-c83f-4268-a47c-0d8a4a03b25e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
