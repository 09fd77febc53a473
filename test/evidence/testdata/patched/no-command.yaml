apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:02Z"
    generation: 1
    name: no-command
    namespace: patched-no-command-vl78m2
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  spec:
    containers:
    - image: podstartup.test/no-command:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qhnlg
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
    - name: kube-api-access-qhnlg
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
      lastTransitionTime: "2026-12-25T08:12:07Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:07Z"
      message: container "main" has no command, and image "podstartup.test/no-command:1"
        has none either
      observedGeneration: 1
      reason: NoCommandSpecified
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: podstartup.test/no-command:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to generate container "aeb72d2badd38317d1774c12635fc5435d88cce7c6b68144567a157dfd02aeae"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qhnlg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.214
    podIPs:
    - ip: 10.244.2.214
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:03Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: patched-no-command-vl78m2
    resourceVersion: "14292"
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  kind: Event
  lastTimestamp: "2026-12-25T08:12:03Z"
  message: Successfully assigned patched-no-command-vl78m2/no-command to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:04Z"
    name: no-command.18f470ef1e25c68d
    namespace: patched-no-command-vl78m2
    uid: fdb07bd7-7890-4e0b-ae3c-e1feebbeff45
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
    name: no-command
    namespace: patched-no-command-vl78m2
    resourceVersion: "14301"
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: 'NoCommandSpecified: container "main" has no command, and image "podstartup.test/no-command:1"
    has none either'
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: no-command.18f470f01387ca96
    namespace: patched-no-command-vl78m2
    uid: 6fd79703-7846-4f7d-95b9-3ee5b0e271c2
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
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-vl78m2
    resourceVersion: "14301"
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  kind: Event
  lastTimestamp: "2026-12-25T08:12:46Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:21Z"
    name: no-command.18f470f0107247d6
    namespace: patched-no-command-vl78m2
    uid: e69f9146-fc02-409c-a387-45aa1d5f943a
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:07Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-vl78m2
    resourceVersion: "14301"
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  kind: Event
  lastTimestamp: "2026-12-25T08:12:07Z"
  message: 'Error: failed to generate container "b3d7597194fee595946c7c395058cd3f013191346600562017d49cbc9721c02c"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:21Z"
    name: no-command.18f470f01388979f
    namespace: patched-no-command-vl78m2
    uid: b9187aa9-0a5d-48e2-8d51-b12d48170be8
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-vl78m2
    resourceVersion: "14301"
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: 'Error: failed to generate container "2f44cea086790a5f28382ef8e3b3156f1127c4eaeada5d0f03e7d78b26816523"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:22Z"
    name: no-command.18f470f0518f6135
    namespace: patched-no-command-vl78m2
    uid: c653bee5-e751-489e-964a-090dc1d72e54
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-vl78m2
    resourceVersion: "14301"
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  kind: Event
  lastTimestamp: "2026-12-25T08:12:20Z"
  message: 'Error: failed to generate container "8caeb37cf798bb434f79db5b00d547e9c39eeb154b5d66199fddce91c4fd97c2"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: no-command.18f470f31e3fc326
    namespace: patched-no-command-vl78m2
    uid: c4861c72-27ef-4878-8be9-6221c1de87be
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-vl78m2
    resourceVersion: "14301"
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  kind: Event
  lastTimestamp: "2026-12-25T08:12:33Z"
  message: 'Error: failed to generate container "aeb72d2badd38317d1774c12635fc5435d88cce7c6b68144567a157dfd02aeae"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:33Z"
    name: no-command.18f470f61d883a4d
    namespace: patched-no-command-vl78m2
    uid: 0326189c-66fe-496e-bf70-1122374da98d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-vl78m2
    resourceVersion: "14301"
    uid: 2731dc45-8f57-4eda-ba33-3b41ad6e7d70
  kind: Event
  lastTimestamp: "2026-12-25T08:12:46Z"
  message: 'Error: failed to generate container "debd98e2a6999b9c36689c66f7b2252e64607f2bb18985213f0c05660f87f61f"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:12:46Z"
    name: no-command.18f470f928958b98
    namespace: patched-no-command-vl78m2
    uid: 32685fc6-15cc-47d0-b068-89759781a491
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
