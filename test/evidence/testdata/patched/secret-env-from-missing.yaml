apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    generation: 1
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-dpjqhm
    uid: e2039c25-5994-45a7-9548-7924109011d3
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
        name: kube-api-access-h98qk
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
    - name: kube-api-access-h98qk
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
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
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
        name: kube-api-access-h98qk
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.98
    podIPs:
    - ip: 10.244.1.98
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:33Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-dpjqhm
    resourceVersion: "6041"
    uid: e2039c25-5994-45a7-9548-7924109011d3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: Successfully assigned patched-secret-env-from-missing-dpjqhm/secret-env-from-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: secret-env-from-missing.18f4756f749227c2
    namespace: patched-secret-env-from-missing-dpjqhm
    uid: 17065f67-7920-4b45-b161-fe37bce6c001
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-dpjqhm
    resourceVersion: "6044"
    uid: e2039c25-5994-45a7-9548-7924109011d3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: 'SecretNotFound: container "main" needs Secret "tokens", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-env-from-missing.18f4757019a12d31
    namespace: patched-secret-env-from-missing-dpjqhm
    uid: c8cd6d38-30a1-46bb-b370-56cada69e05b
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-dpjqhm
    resourceVersion: "6044"
    uid: e2039c25-5994-45a7-9548-7924109011d3
  kind: Event
  lastTimestamp: "2026-12-25T09:35:03Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-env-from-missing.18f475701931e5e1
    namespace: patched-secret-env-from-missing-dpjqhm
    uid: 1aa333aa-4462-49fe-b5f8-44104aed44f9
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: patched-secret-env-from-missing-dpjqhm
    resourceVersion: "6044"
    uid: e2039c25-5994-45a7-9548-7924109011d3
  kind: Event
  lastTimestamp: "2026-12-25T09:35:03Z"
  message: 'Error: secret "tokens" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-env-from-missing.18f4757019a1a4c9
    namespace: patched-secret-env-from-missing-dpjqhm
    uid: 2bc623da-6069-4586-b139-fcedcdf587fc
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
