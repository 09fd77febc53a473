apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    generation: 1
    name: no-command
    namespace: patched-no-command-jktrtv
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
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
        name: kube-api-access-d2lkr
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
    - name: kube-api-access-d2lkr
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
      lastTransitionTime: "2026-12-25T08:35:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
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
          message: 'failed to generate container "171bfa0a0f36e16c9c40ce428bed1b2718d02ea24bc55e07f2dfc30b8432acf7"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-d2lkr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.215
    podIPs:
    - ip: 10.244.2.215
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: patched-no-command-jktrtv
    resourceVersion: "37695"
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
  kind: Event
  lastTimestamp: "2026-12-25T08:35:21Z"
  message: Successfully assigned patched-no-command-jktrtv/no-command to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    name: no-command.18f4723498a3a2c5
    namespace: patched-no-command-jktrtv
    uid: 127d173b-26ce-4540-a485-405fabdb0402
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: patched-no-command-jktrtv
    resourceVersion: "37703"
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: 'NoCommandSpecified: container "main" has no command, and image "podstartup.test/no-command:1"
    has none either'
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: no-command.18f47235f391a742
    namespace: patched-no-command-jktrtv
    uid: be14e296-4748-4486-95cf-9fb63eaaa94c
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
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-jktrtv
    resourceVersion: "37703"
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
  kind: Event
  lastTimestamp: "2026-12-25T08:36:05Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: no-command.18f47235efdb1c0a
    namespace: patched-no-command-jktrtv
    uid: 0af4e593-c95b-43f6-a8c6-bc243786062e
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
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-jktrtv
    resourceVersion: "37703"
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: 'Error: failed to generate container "097d13c4a456c925552b9ebe0d100c721686e2117469371461605398480d49d4"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: no-command.18f47235f3928396
    namespace: patched-no-command-jktrtv
    uid: 033462a3-8d10-4ccd-9b20-7e736dde7a26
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
  firstTimestamp: "2026-12-25T08:35:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-jktrtv
    resourceVersion: "37703"
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
  kind: Event
  lastTimestamp: "2026-12-25T08:35:29Z"
  message: 'Error: failed to generate container "0bb5806cd84c4500adc55b5ab692922628870715f67fcc3f4e17f6c453068739"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:35:34Z"
    name: no-command.18f472366d31410e
    namespace: patched-no-command-jktrtv
    uid: 6b6dc80a-3d50-4460-8a96-4b8982fb7556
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
  firstTimestamp: "2026-12-25T08:35:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-jktrtv
    resourceVersion: "37703"
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
  kind: Event
  lastTimestamp: "2026-12-25T08:35:42Z"
  message: 'Error: failed to generate container "8713330e7002345841177d70d6de4acb31c361505712792c66e2c58f48074747"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:35:47Z"
    name: no-command.18f47239958ba845
    namespace: patched-no-command-jktrtv
    uid: 645566f2-434d-47bc-91a3-e11e8e415b5f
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
  firstTimestamp: "2026-12-25T08:35:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-jktrtv
    resourceVersion: "37703"
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
  kind: Event
  lastTimestamp: "2026-12-25T08:35:54Z"
  message: 'Error: failed to generate container "171bfa0a0f36e16c9c40ce428bed1b2718d02ea24bc55e07f2dfc30b8432acf7"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:35:54Z"
    name: no-command.18f4723c52ed7bd4
    namespace: patched-no-command-jktrtv
    uid: 4837c19a-941d-4e63-a05e-d364877fab3c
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
  firstTimestamp: "2026-12-25T08:36:05Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: patched-no-command-jktrtv
    resourceVersion: "37703"
    uid: 5f3fca85-c125-4006-8947-8bc6387d5f66
  kind: Event
  lastTimestamp: "2026-12-25T08:36:05Z"
  message: 'Error: failed to generate container "03579c70c96cc8e569455f76086ce0c7b5393cf0f8cc098ce5d7970fc80e86dc"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:36:05Z"
    name: no-command.18f4723ee385e491
    namespace: patched-no-command-jktrtv
    uid: 3c836c9a-cf54-4fd4-b2bc-73c4371dced9
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
