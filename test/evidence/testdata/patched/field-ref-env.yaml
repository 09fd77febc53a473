apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:11Z"
    generation: 1
    name: field-ref-env
    namespace: patched-field-ref-env-l6ndvd
    uid: d79cb818-490f-42d4-922c-c2cc0d0bce0d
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
        name: kube-api-access-pfcbn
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
    - name: kube-api-access-pfcbn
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
      lastTransitionTime: "2026-12-25T08:35:15Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:12Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:11Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:15Z"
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
        name: kube-api-access-pfcbn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.203
    podIPs:
    - ip: 10.244.2.203
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:12Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:11Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-l6ndvd
    resourceVersion: "37447"
    uid: d79cb818-490f-42d4-922c-c2cc0d0bce0d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:11Z"
  message: Successfully assigned patched-field-ref-env-l6ndvd/field-ref-env to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:13Z"
    name: field-ref-env.18f4723263f61e88
    namespace: patched-field-ref-env-l6ndvd
    uid: 29e59b38-7e23-4886-a473-c9af91e7c5ec
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-l6ndvd
    resourceVersion: "37454"
    uid: d79cb818-490f-42d4-922c-c2cc0d0bce0d
  kind: Event
  lastTimestamp: "2026-12-25T08:35:15Z"
  message: 'InvalidFieldReference: container "main" reads the resources of container
    "worker", which is not in this pod'
  metadata:
    creationTimestamp: "2026-12-25T08:35:15Z"
    name: field-ref-env.18f47233295872df
    namespace: patched-field-ref-env-l6ndvd
    uid: 6c1e8ba4-a39e-47b5-8994-bd5df06a2547
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-l6ndvd
    resourceVersion: "37454"
    uid: d79cb818-490f-42d4-922c-c2cc0d0bce0d
  kind: Event
  lastTimestamp: "2026-12-25T08:36:10Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: field-ref-env.18f472332952cd83
    namespace: patched-field-ref-env-l6ndvd
    uid: 48468a29-6967-4ffc-b500-d89fcf78c581
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-l6ndvd
    resourceVersion: "37454"
    uid: d79cb818-490f-42d4-922c-c2cc0d0bce0d
  kind: Event
  lastTimestamp: "2026-12-25T08:36:10Z"
  message: 'Error: container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: field-ref-env.18f47233295943ef
    namespace: patched-field-ref-env-l6ndvd
    uid: fbfae40d-0f2c-490d-9b7e-f13bc2d83e56
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
