apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    generation: 1
    name: secret-key-missing
    namespace: patched-secret-key-missing-sfsd9b
    uid: 5064c664-cb3e-4dfd-bf86-a7c812d679d4
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: PASSWORD
        valueFrom:
          secretKeyRef:
            key: password
            name: login
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sndc2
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
    - name: kube-api-access-sndc2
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
      lastTransitionTime: "2026-12-25T09:34:33Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: container "main" needs key "password" of Secret "login", which has
        no such key
      observedGeneration: 1
      reason: SecretKeyNotFound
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
          message: couldn't find key password in Secret patched-secret-key-missing-sfsd9b/login
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sndc2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.97
    podIPs:
    - ip: 10.244.1.97
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:33Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: patched-secret-key-missing-sfsd9b
    resourceVersion: "6062"
    uid: 5064c664-cb3e-4dfd-bf86-a7c812d679d4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: Successfully assigned patched-secret-key-missing-sfsd9b/secret-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: secret-key-missing.18f4756f83e52d8b
    namespace: patched-secret-key-missing-sfsd9b
    uid: 1c9f3f92-8c3a-4da9-8c04-22a00158f0cb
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
    name: secret-key-missing
    namespace: patched-secret-key-missing-sfsd9b
    resourceVersion: "6063"
    uid: 5064c664-cb3e-4dfd-bf86-a7c812d679d4
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: 'SecretKeyNotFound: container "main" needs key "password" of Secret "login",
    which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-key-missing.18f4757011b87882
    namespace: patched-secret-key-missing-sfsd9b
    uid: f5a22314-79a9-424a-8e5d-8e4319669794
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
    name: secret-key-missing
    namespace: patched-secret-key-missing-sfsd9b
    resourceVersion: "6063"
    uid: 5064c664-cb3e-4dfd-bf86-a7c812d679d4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:03Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-key-missing.18f4757011b30e1a
    namespace: patched-secret-key-missing-sfsd9b
    uid: de15433f-d9b8-408b-901d-10d7868393a2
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
    name: secret-key-missing
    namespace: patched-secret-key-missing-sfsd9b
    resourceVersion: "6063"
    uid: 5064c664-cb3e-4dfd-bf86-a7c812d679d4
  kind: Event
  lastTimestamp: "2026-12-25T09:35:03Z"
  message: 'Error: couldn''t find key password in Secret patched-secret-key-missing-sfsd9b/login'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-key-missing.18f4757011b93879
    namespace: patched-secret-key-missing-sfsd9b
    uid: 6cf1ea1f-7630-4f16-abc2-9bd1db565502
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
