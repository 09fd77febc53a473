apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    generation: 1
    name: secret-missing
    namespace: patched-secret-missing-5dsr5m
    uid: a5074a13-8a9d-4744-989b-f5704385267c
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
            name: db
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sbdfc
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
    - name: kube-api-access-sbdfc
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
      message: container "main" needs Secret "db", which does not exist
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
          message: secret "db" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sbdfc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.99
    podIPs:
    - ip: 10.244.1.99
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
    name: secret-missing
    namespace: patched-secret-missing-5dsr5m
    resourceVersion: "6079"
    uid: a5074a13-8a9d-4744-989b-f5704385267c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: Successfully assigned patched-secret-missing-5dsr5m/secret-missing to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: secret-missing.18f4756f9192be0e
    namespace: patched-secret-missing-5dsr5m
    uid: a08bac77-aab1-4f3c-a5c1-b1cf2a9b98d8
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
    name: secret-missing
    namespace: patched-secret-missing-5dsr5m
    resourceVersion: "6080"
    uid: a5074a13-8a9d-4744-989b-f5704385267c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: 'SecretNotFound: container "main" needs Secret "db", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-missing.18f4757019878a64
    namespace: patched-secret-missing-5dsr5m
    uid: 6e8595e2-62d7-45b6-8e89-67ec9b5c46cb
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
    name: secret-missing
    namespace: patched-secret-missing-5dsr5m
    resourceVersion: "6080"
    uid: a5074a13-8a9d-4744-989b-f5704385267c
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-missing.18f47570190f28ce
    namespace: patched-secret-missing-5dsr5m
    uid: 758a9ad8-7a62-4fab-b600-42914d139a40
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
    name: secret-missing
    namespace: patched-secret-missing-5dsr5m
    resourceVersion: "6080"
    uid: a5074a13-8a9d-4744-989b-f5704385267c
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: 'Error: secret "db" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-missing.18f475701988e550
    namespace: patched-secret-missing-5dsr5m
    uid: a63ed308-4a11-4c87-a078-abd6be97a90a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
