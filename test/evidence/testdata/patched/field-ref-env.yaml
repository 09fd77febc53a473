apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    generation: 1
    name: field-ref-env
    namespace: patched-field-ref-env-rrjzll
    uid: c2115de2-bb50-425c-8393-07d699c4abcb
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: CPUS
        valueFrom:
          resourceFieldRef:
            containerName: worker
            divisor: "0"
            resource: limits.cpu
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9mg76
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
    - name: kube-api-access-9mg76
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
      lastTransitionTime: "2026-12-25T09:34:23Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:23Z"
      message: container "main" reads the resources of container "worker", which is
        not in this pod
      observedGeneration: 1
      reason: InvalidFieldReference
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
          message: container worker not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-9mg76
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.70
    podIPs:
    - ip: 10.244.1.70
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-rrjzll
    resourceVersion: "5520"
    uid: c2115de2-bb50-425c-8393-07d699c4abcb
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: Successfully assigned patched-field-ref-env-rrjzll/field-ref-env to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: field-ref-env.18f4756cd00f2808
    namespace: patched-field-ref-env-rrjzll
    uid: fed13fbd-f933-4155-b03e-ab2ef7801745
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-rrjzll
    resourceVersion: "5529"
    uid: c2115de2-bb50-425c-8393-07d699c4abcb
  kind: Event
  lastTimestamp: "2026-12-25T09:34:23Z"
  message: 'InvalidFieldReference: container "main" reads the resources of container
    "worker", which is not in this pod'
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: field-ref-env.18f4756d668eb837
    namespace: patched-field-ref-env-rrjzll
    uid: 9ba5780d-22bf-4e2a-aa7b-4fa09edefee2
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
  firstTimestamp: "2026-12-25T09:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-rrjzll
    resourceVersion: "5529"
    uid: c2115de2-bb50-425c-8393-07d699c4abcb
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: field-ref-env.18f4756d667c8776
    namespace: patched-field-ref-env-rrjzll
    uid: 632057a6-0ff4-4d43-b5d1-5ae628059397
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
  firstTimestamp: "2026-12-25T09:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-rrjzll
    resourceVersion: "5529"
    uid: c2115de2-bb50-425c-8393-07d699c4abcb
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: 'Error: container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: field-ref-env.18f4756d668f86da
    namespace: patched-field-ref-env-rrjzll
    uid: 3dd45cfb-3133-4503-96ec-fd7468fba9b2
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
