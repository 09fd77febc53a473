apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    generation: 1
    name: run-as-non-root
    namespace: patched-run-as-non-root-t8st6j
    uid: 784b3592-748d-4736-84c9-dd2314c7bb4c
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      securityContext:
        runAsNonRoot: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bxvwt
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
    - name: kube-api-access-bxvwt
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
      observedGeneration: 1
      status: "True"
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
      message: container "main" has runAsNonRoot, but image "busybox:1.36" runs as
        root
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
          message: 'container has runAsNonRoot and image will run as root (pod: "run-as-non-root_patched-run-as-non-root-t8st6j(784b3592-748d-4736-84c9-dd2314c7bb4c)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bxvwt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.90
    podIPs:
    - ip: 10.244.1.90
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
    name: run-as-non-root
    namespace: patched-run-as-non-root-t8st6j
    resourceVersion: "5918"
    uid: 784b3592-748d-4736-84c9-dd2314c7bb4c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Successfully assigned patched-run-as-non-root-t8st6j/run-as-non-root to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: run-as-non-root.18f4756f26467ac0
    namespace: patched-run-as-non-root-t8st6j
    uid: 599723ab-35eb-40f5-9d8f-471ce9184aa7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-t8st6j
    resourceVersion: "5922"
    uid: 784b3592-748d-4736-84c9-dd2314c7bb4c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: 'InvalidSecurityContext: container "main" has runAsNonRoot, but image "busybox:1.36"
    runs as root'
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-non-root.18f4756f8d6efee7
    namespace: patched-run-as-non-root-t8st6j
    uid: 77acf3dc-5866-449f-8c21-94660b53db95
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
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-t8st6j
    resourceVersion: "5922"
    uid: 784b3592-748d-4736-84c9-dd2314c7bb4c
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-non-root.18f4756f8cdfe5aa
    namespace: patched-run-as-non-root-t8st6j
    uid: 1150785e-2d0f-4e23-9489-4f059c5e7d79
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
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: patched-run-as-non-root-t8st6j
    resourceVersion: "5922"
    uid: 784b3592-748d-4736-84c9-dd2314c7bb4c
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "run-as-non-root_patched-run-as-non-root-t8st6j(784b3592-748d-4736-84c9-dd2314c7bb4c)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-non-root.18f4756f8d7fac84
    namespace: patched-run-as-non-root-t8st6j
    uid: 870644d1-4081-4f31-9d04-f68ca11f5bbd
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
