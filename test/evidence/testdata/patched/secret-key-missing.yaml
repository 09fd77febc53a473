apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    generation: 1
    name: secret-key-missing
    namespace: patched-secret-key-missing-k5fsqr
    uid: 674e4add-5b69-4977-99f8-5936ef231e0c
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
            name: login
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6lgck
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
    - name: kube-api-access-6lgck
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
      lastTransitionTime: "2026-12-25T08:12:20Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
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
      lastTransitionTime: "2026-12-25T08:12:20Z"
      message: container "main" needs key "password" of Secret "login", which has
        no such key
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
          message: couldn't find key password in Secret patched-secret-key-missing-k5fsqr/login
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6lgck
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.230
    podIPs:
    - ip: 10.244.2.230
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-k5fsqr
    resourceVersion: "14503"
    uid: 674e4add-5b69-4977-99f8-5936ef231e0c
  kind: Event
  lastTimestamp: "2026-12-25T08:12:10Z"
  message: Successfully assigned patched-secret-key-missing-k5fsqr/secret-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    name: secret-key-missing.18f470f0b9e0f20d
    namespace: patched-secret-key-missing-k5fsqr
    uid: c9edcdf6-40c9-46a2-9a57-ce25890d9fbf
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-k5fsqr
    resourceVersion: "14508"
    uid: 674e4add-5b69-4977-99f8-5936ef231e0c
  kind: Event
  lastTimestamp: "2026-12-25T08:12:20Z"
  message: 'SecretKeyNotFound: container "main" needs key "password" of Secret "login",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T08:12:20Z"
    name: secret-key-missing.18f470f30da690fa
    namespace: patched-secret-key-missing-k5fsqr
    uid: 7e91261b-a76f-4a6b-b27c-cfd805bfc7b0
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-k5fsqr
    resourceVersion: "14508"
    uid: 674e4add-5b69-4977-99f8-5936ef231e0c
  kind: Event
  lastTimestamp: "2026-12-25T08:12:59Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-key-missing.18f470f30d028896
    namespace: patched-secret-key-missing-k5fsqr
    uid: 939df16d-894f-4cad-80cc-fbb223c1f3a8
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-k5fsqr
    resourceVersion: "14508"
    uid: 674e4add-5b69-4977-99f8-5936ef231e0c
  kind: Event
  lastTimestamp: "2026-12-25T08:12:59Z"
  message: 'Error: couldn''t find key password in Secret patched-secret-key-missing-k5fsqr/login'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-key-missing.18f470f30dbdda0f
    namespace: patched-secret-key-missing-k5fsqr
    uid: 7d403b14-feae-467e-85fe-9a265e85cdfc
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
