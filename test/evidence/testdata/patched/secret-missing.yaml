apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    generation: 1
    name: secret-missing
    namespace: patched-secret-missing-57scvp
    uid: 1b7ee2fe-cf12-422c-868d-3e4aa233c40e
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
        name: kube-api-access-lkv9c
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
    - name: kube-api-access-lkv9c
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
        name: kube-api-access-lkv9c
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.234
    podIPs:
    - ip: 10.244.2.234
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
    name: secret-missing
    namespace: patched-secret-missing-57scvp
    resourceVersion: "38096"
    uid: 1b7ee2fe-cf12-422c-868d-3e4aa233c40e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:37Z"
  message: Successfully assigned patched-secret-missing-57scvp/secret-missing to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: secret-missing.18f47238623ec707
    namespace: patched-secret-missing-57scvp
    uid: a7679355-22ab-4202-acdd-5e8656897033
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
    name: secret-missing
    namespace: patched-secret-missing-57scvp
    resourceVersion: "38101"
    uid: 1b7ee2fe-cf12-422c-868d-3e4aa233c40e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:40Z"
  message: 'SecretNotFound: container "main" needs Secret "db", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:40Z"
    name: secret-missing.18f47239131de7e7
    namespace: patched-secret-missing-57scvp
    uid: 174c1bb6-7df2-4677-a76c-094c3917197b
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
    name: secret-missing
    namespace: patched-secret-missing-57scvp
    resourceVersion: "38101"
    uid: 1b7ee2fe-cf12-422c-868d-3e4aa233c40e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: secret-missing.18f47239130a1054
    namespace: patched-secret-missing-57scvp
    uid: c1f13217-2863-43df-b8e4-79aaabc2b758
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
    name: secret-missing
    namespace: patched-secret-missing-57scvp
    resourceVersion: "38101"
    uid: 1b7ee2fe-cf12-422c-868d-3e4aa233c40e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:07Z"
  message: 'Error: secret "db" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: secret-missing.18f4723913272d03
    namespace: patched-secret-missing-57scvp
    uid: 1f81d649-48ca-4412-a2d0-5a15cc2ef77a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
