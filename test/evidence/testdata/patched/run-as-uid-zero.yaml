apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    generation: 1
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-l6xbx7
    uid: c2f3b8f0-bfc0-4928-92ec-769e33d3379d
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dvcgd
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      securityContext:
        runAsNonRoot: true
        runAsUser: 0
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dvcgd
        readOnly: true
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
    - name: kube-api-access-dvcgd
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
      lastTransitionTime: "2026-12-25T08:35:33Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:30Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:30Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:30Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:29Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:33Z"
      message: container "prepare" has runAsNonRoot, but its runAsUser is 0, which
        is root
      observedGeneration: 1
      reason: InvalidSecurityContext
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dvcgd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    initContainerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: prepare
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_patched-run-as-uid-zero-l6xbx7(c2f3b8f0-bfc0-4928-92ec-769e33d3379d)",
            container: prepare)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dvcgd
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.226
    podIPs:
    - ip: 10.244.2.226
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:30Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-l6xbx7
    resourceVersion: "37894"
    uid: c2f3b8f0-bfc0-4928-92ec-769e33d3379d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:29Z"
  message: Successfully assigned patched-run-as-uid-zero-l6xbx7/run-as-uid-zero to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    name: run-as-uid-zero.18f4723690796343
    namespace: patched-run-as-uid-zero-l6xbx7
    uid: 49f4cb7e-6a99-42fc-9101-41d3bc398b34
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-l6xbx7
    resourceVersion: "37899"
    uid: c2f3b8f0-bfc0-4928-92ec-769e33d3379d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:33Z"
  message: 'InvalidSecurityContext: container "prepare" has runAsNonRoot, but its
    runAsUser is 0, which is root'
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: run-as-uid-zero.18f47237736fb7a4
    namespace: patched-run-as-uid-zero-l6xbx7
    uid: 5d64cc3d-b034-46b2-8df3-ea6422e9d786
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
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-l6xbx7
    resourceVersion: "37899"
    uid: c2f3b8f0-bfc0-4928-92ec-769e33d3379d
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: run-as-uid-zero.18f472376c6b6f87
    namespace: patched-run-as-uid-zero-l6xbx7
    uid: 1b6ce27a-1e30-4ed3-b2e1-b05ac7f0f612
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
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-l6xbx7
    resourceVersion: "37899"
    uid: c2f3b8f0-bfc0-4928-92ec-769e33d3379d
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Error: container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_patched-run-as-uid-zero-l6xbx7(c2f3b8f0-bfc0-4928-92ec-769e33d3379d)",
    container: prepare)'
  metadata:
    creationTimestamp: "2026-12-25T08:35:38Z"
    name: run-as-uid-zero.18f4723773729406
    namespace: patched-run-as-uid-zero-l6xbx7
    uid: de06875a-e308-460a-9195-bd8f4d2eb5d1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
