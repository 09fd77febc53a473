apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    generation: 1
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-4tlpmz
    uid: 1f3455ce-1123-40b6-80cd-014d98cef62e
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: tokens
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bqwc5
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
    - name: kube-api-access-bqwc5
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
      lastTransitionTime: "2026-12-25T08:12:19Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:20Z"
      message: container "main" needs Secret "tokens", which does not exist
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
          message: secret "tokens" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bqwc5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.229
    podIPs:
    - ip: 10.244.2.229
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-4tlpmz
    resourceVersion: "14488"
    uid: 1f3455ce-1123-40b6-80cd-014d98cef62e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:10Z"
  message: Successfully assigned patched-secret-env-from-missing-4tlpmz/secret-env-from-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:10Z"
    name: secret-env-from-missing.18f470f0a468eb4d
    namespace: patched-secret-env-from-missing-4tlpmz
    uid: 41abdc76-c258-4508-be72-f9c5383cff74
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-4tlpmz
    resourceVersion: "14493"
    uid: 1f3455ce-1123-40b6-80cd-014d98cef62e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:20Z"
  message: 'SecretNotFound: container "main" needs Secret "tokens", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:20Z"
    name: secret-env-from-missing.18f470f2f5cf997b
    namespace: patched-secret-env-from-missing-4tlpmz
    uid: ec14e636-33c2-4acb-a5c1-80dba5f8b902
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
  firstTimestamp: "2026-12-25T08:12:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-4tlpmz
    resourceVersion: "14493"
    uid: 1f3455ce-1123-40b6-80cd-014d98cef62e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:50Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-env-from-missing.18f470f2f4f5e55e
    namespace: patched-secret-env-from-missing-4tlpmz
    uid: b21ea820-ecf3-414b-9e8d-2c141ff43de2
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
  firstTimestamp: "2026-12-25T08:12:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-4tlpmz
    resourceVersion: "14493"
    uid: 1f3455ce-1123-40b6-80cd-014d98cef62e
  kind: Event
  lastTimestamp: "2026-12-25T08:12:50Z"
  message: 'Error: secret "tokens" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-env-from-missing.18f470f2f61d208f
    namespace: patched-secret-env-from-missing-4tlpmz
    uid: 1662b71c-175e-4fea-8955-6566aec2be00
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
