apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    generation: 1
    name: no-command
    namespace: patched-no-command-4ptfb4
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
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
        name: kube-api-access-j2jsb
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
    - name: kube-api-access-j2jsb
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
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:28Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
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
          message: 'failed to generate container "26fc4af7d67aeb6006999993127983a58727024089bdd7e240dc6c9e91ac988f"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j2jsb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.78
    podIPs:
    - ip: 10.244.1.78
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:28Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:28Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: patched-no-command-4ptfb4
    resourceVersion: "5732"
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
  kind: Event
  lastTimestamp: "2026-12-25T09:34:28Z"
  message: Successfully assigned patched-no-command-4ptfb4/no-command to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    name: no-command.18f4756e69a6434d
    namespace: patched-no-command-4ptfb4
    uid: 57093102-2ee1-4c10-b5f2-9f92f4d23bda
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: patched-no-command-4ptfb4
    resourceVersion: "5738"
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'NoCommandSpecified: container "main" has no command, and image "podstartup.test/no-command:1"
    has none either'
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: no-command.18f4756e9db2638e
    namespace: patched-no-command-4ptfb4
    uid: 5890fe02-d717-4961-a4e9-a5cb01f5ff9b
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
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-4ptfb4
    resourceVersion: "5738"
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
  kind: Event
  lastTimestamp: "2026-12-25T09:35:09Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: no-command.18f4756e9d2e82f1
    namespace: patched-no-command-4ptfb4
    uid: 6928b92f-95bf-4b84-802b-6d0f2073a478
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
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-4ptfb4
    resourceVersion: "5738"
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: 'Error: failed to generate container "02abf1855636c820ebd0ab55861914f69934e033c292906233c25e1121577001"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: no-command.18f4756e9dc94747
    namespace: patched-no-command-4ptfb4
    uid: ca9bef5f-6b4d-4160-966f-18652323d1c0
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
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-4ptfb4
    resourceVersion: "5738"
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
  kind: Event
  lastTimestamp: "2026-12-25T09:34:30Z"
  message: 'Error: failed to generate container "a3987d0cefdcdcf9c8b76f5aa9a6906ca6a5dcc70a294b31ac49cbba408974de"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: no-command.18f4756ede6067fc
    namespace: patched-no-command-4ptfb4
    uid: cbb95ab9-1a74-44a0-8031-e0efd8a291e1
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
  firstTimestamp: "2026-12-25T09:34:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-4ptfb4
    resourceVersion: "5738"
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
  kind: Event
  lastTimestamp: "2026-12-25T09:34:44Z"
  message: 'Error: failed to generate container "cecefe8ecf4a394f5a436e8ce8b102a059b2b060c5caa84591abb5ec443f5472"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:44Z"
    name: no-command.18f4757243c27a2f
    namespace: patched-no-command-4ptfb4
    uid: 1760f9fd-cf60-4902-9cd6-60aca65f4e37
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
  firstTimestamp: "2026-12-25T09:34:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-4ptfb4
    resourceVersion: "5738"
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
  kind: Event
  lastTimestamp: "2026-12-25T09:34:56Z"
  message: 'Error: failed to generate container "26fc4af7d67aeb6006999993127983a58727024089bdd7e240dc6c9e91ac988f"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:56Z"
    name: no-command.18f475750cf21160
    namespace: patched-no-command-4ptfb4
    uid: a07ce269-f1fe-4020-b3a6-231fa4550508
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
  firstTimestamp: "2026-12-25T09:35:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-4ptfb4
    resourceVersion: "5738"
    uid: aa4e7f9f-0a7c-44f9-b108-8ba00ba15d39
  kind: Event
  lastTimestamp: "2026-12-25T09:35:09Z"
  message: 'Error: failed to generate container "2738e37dea6a4774f6281f10b38e7695eedc1f30872dac44749170a3a6040ec2"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:35:09Z"
    name: no-command.18f475781358a121
    namespace: patched-no-command-4ptfb4
    uid: 3165217f-ef48-491c-a9bf-32cc98d52010
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
