apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    generation: 1
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-x52qrz
    uid: 7c956174-d37d-4933-bb9a-fb360995ebb6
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
        name: kube-api-access-gb5ql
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
        name: kube-api-access-gb5ql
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
    - name: kube-api-access-gb5ql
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
      lastTransitionTime: "2026-12-25T09:34:33Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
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
        name: kube-api-access-gb5ql
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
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
          message: 'container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_patched-run-as-uid-zero-x52qrz(7c956174-d37d-4933-bb9a-fb360995ebb6)",
            container: prepare)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gb5ql
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.89
    podIPs:
    - ip: 10.244.1.89
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-x52qrz
    resourceVersion: "5929"
    uid: 7c956174-d37d-4933-bb9a-fb360995ebb6
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Successfully assigned patched-run-as-uid-zero-x52qrz/run-as-uid-zero to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: run-as-uid-zero.18f4756f2a2a6618
    namespace: patched-run-as-uid-zero-x52qrz
    uid: 92396d45-0c3f-439e-a768-22c5e9bc5a0a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-x52qrz
    resourceVersion: "5932"
    uid: 7c956174-d37d-4933-bb9a-fb360995ebb6
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-uid-zero.18f4756fb63dc453
    namespace: patched-run-as-uid-zero-x52qrz
    uid: e63fdf0d-9607-4159-8219-fd4c8760a779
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
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-x52qrz
    resourceVersion: "5932"
    uid: 7c956174-d37d-4933-bb9a-fb360995ebb6
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: 'InvalidSecurityContext: container "prepare" has runAsNonRoot, but its
    runAsUser is 0, which is root'
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-uid-zero.18f4756fbaa9e295
    namespace: patched-run-as-uid-zero-x52qrz
    uid: a73680d1-b959-4ef2-8289-1c2cacaa09b9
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
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: run-as-uid-zero
    namespace: patched-run-as-uid-zero-x52qrz
    resourceVersion: "5932"
    uid: 7c956174-d37d-4933-bb9a-fb360995ebb6
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Error: container''s runAsUser breaks non-root policy (pod: "run-as-uid-zero_patched-run-as-uid-zero-x52qrz(7c956174-d37d-4933-bb9a-fb360995ebb6)",
    container: prepare)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: run-as-uid-zero.18f4756fbad3f5e4
    namespace: patched-run-as-uid-zero-x52qrz
    uid: eb916a98-c6a5-4230-ac88-64b77e6cc274
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
