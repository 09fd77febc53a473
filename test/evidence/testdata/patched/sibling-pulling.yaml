apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    generation: 1
    name: sibling-pulling
    namespace: patched-sibling-pulling-zl9vsl
    uid: dcc65e25-9c03-4aac-bcb7-44f60de8a525
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: search
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gkfqf
        readOnly: true
    - command:
      - sleep
      - "3600"
      image: registry.test/slow/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gkfqf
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
    - name: kube-api-access-gkfqf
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
      lastTransitionTime: "2026-12-26T10:31:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:20Z"
      message: container "main" needs Secret "search", which does not exist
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gkfqf
        readOnly: true
        recursiveReadOnly: Disabled
    - image: registry.test/slow/busybox:1.36
      imageID: ""
      lastState: {}
      name: web
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gkfqf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zl9vsl
    resourceVersion: "2287"
    uid: dcc65e25-9c03-4aac-bcb7-44f60de8a525
  kind: Event
  lastTimestamp: "2026-12-26T10:31:20Z"
  message: Successfully assigned patched-sibling-pulling-zl9vsl/sibling-pulling to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: sibling-pulling.18f4c71d694a4f71
    namespace: patched-sibling-pulling-zl9vsl
    uid: 1231d202-b766-4529-8b13-1a5c9920f04c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zl9vsl
    resourceVersion: "2289"
    uid: dcc65e25-9c03-4aac-bcb7-44f60de8a525
  kind: Event
  lastTimestamp: "2026-12-26T10:31:20Z"
  message: 'SecretNotFound: container "main" needs Secret "search", which does not
    exist'
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    name: sibling-pulling.18f4c71d76889b50
    namespace: patched-sibling-pulling-zl9vsl
    uid: 5e358637-4fa3-4a7a-be48-75e0fe5350ca
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zl9vsl
    resourceVersion: "2289"
    uid: dcc65e25-9c03-4aac-bcb7-44f60de8a525
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-pulling.18f4c71dbefe510c
    namespace: patched-sibling-pulling-zl9vsl
    uid: ecbd344e-a03b-43bc-b58e-9c9b82e5b53f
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
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zl9vsl
    resourceVersion: "2289"
    uid: dcc65e25-9c03-4aac-bcb7-44f60de8a525
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: 'Error: secret "search" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-pulling.18f4c71dbf024936
    namespace: patched-sibling-pulling-zl9vsl
    uid: 4085f613-4688-4e50-990b-8ba936989f17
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
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-pulling
    namespace: patched-sibling-pulling-zl9vsl
    resourceVersion: "2289"
    uid: dcc65e25-9c03-4aac-bcb7-44f60de8a525
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: Pulling image "registry.test/slow/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:31:22Z"
    name: sibling-pulling.18f4c71dc0d2b3ae
    namespace: patched-sibling-pulling-zl9vsl
    uid: ac963886-e15e-4ca5-a80c-d39b3ae578f0
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
