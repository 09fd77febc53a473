apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    generation: 1
    name: secret-key-missing
    namespace: patched-secret-key-missing-zp8kph
    uid: 78ef5124-d479-47db-ada2-accb5dc742d6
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
        name: kube-api-access-7pxw9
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
    - name: kube-api-access-7pxw9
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
      lastTransitionTime: "2026-12-25T08:35:40Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:37Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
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
          message: couldn't find key password in Secret patched-secret-key-missing-zp8kph/login
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7pxw9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.233
    podIPs:
    - ip: 10.244.2.233
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-zp8kph
    resourceVersion: "38082"
    uid: 78ef5124-d479-47db-ada2-accb5dc742d6
  kind: Event
  lastTimestamp: "2026-12-25T08:35:37Z"
  message: Successfully assigned patched-secret-key-missing-zp8kph/secret-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: secret-key-missing.18f4723849e61b23
    namespace: patched-secret-key-missing-zp8kph
    uid: f02a5f2b-b836-407c-a596-379371ddb6b4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-zp8kph
    resourceVersion: "38086"
    uid: 78ef5124-d479-47db-ada2-accb5dc742d6
  kind: Event
  lastTimestamp: "2026-12-25T08:35:40Z"
  message: 'SecretKeyNotFound: container "main" needs key "password" of Secret "login",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: secret-key-missing.18f47238fe63f45d
    namespace: patched-secret-key-missing-zp8kph
    uid: b1abc042-bfdb-4e66-93e2-671f01327e00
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
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-zp8kph
    resourceVersion: "38086"
    uid: 78ef5124-d479-47db-ada2-accb5dc742d6
  kind: Event
  lastTimestamp: "2026-12-25T08:36:06Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: secret-key-missing.18f47238fd2acc37
    namespace: patched-secret-key-missing-zp8kph
    uid: 5d0e02e2-0b28-4ce1-91ef-7373d662d2b8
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
  firstTimestamp: "2026-12-25T08:35:40Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-zp8kph
    resourceVersion: "38086"
    uid: 78ef5124-d479-47db-ada2-accb5dc742d6
  kind: Event
  lastTimestamp: "2026-12-25T08:36:06Z"
  message: 'Error: couldn''t find key password in Secret patched-secret-key-missing-zp8kph/login'
  metadata:
    creationTimestamp: "2026-12-25T08:35:42Z"
    name: secret-key-missing.18f47238fe65e93a
    namespace: patched-secret-key-missing-zp8kph
    uid: 61bbd9f1-2bbc-4f17-9447-4aa2e44caca9
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
