apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    generation: 1
    name: secret-key-missing
    namespace: stock-secret-key-missing-5kzv6z
    uid: 27146b99-bcb0-4ed6-b232-b081752f8f37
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
        name: kube-api-access-bnj27
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
    nodeSelector:
      podstartup.test/role: stock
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
    - name: kube-api-access-bnj27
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
      lastTransitionTime: "2026-12-25T08:34:22Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:19Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:19Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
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
          message: couldn't find key password in Secret stock-secret-key-missing-5kzv6z/login
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bnj27
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.200
    podIPs:
    - ip: 10.244.0.200
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:19Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-5kzv6z
    resourceVersion: "36394"
    uid: 27146b99-bcb0-4ed6-b232-b081752f8f37
  kind: Event
  lastTimestamp: "2026-12-25T08:34:19Z"
  message: Successfully assigned stock-secret-key-missing-5kzv6z/secret-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: secret-key-missing.18f472263a57d9eb
    namespace: stock-secret-key-missing-5kzv6z
    uid: c87d1155-24fe-4176-80be-1e91a1099257
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-5kzv6z
    resourceVersion: "36398"
    uid: 27146b99-bcb0-4ed6-b232-b081752f8f37
  kind: Event
  lastTimestamp: "2026-12-25T08:34:46Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: secret-key-missing.18f47226ce3c8af8
    namespace: stock-secret-key-missing-5kzv6z
    uid: 50eb16c1-7a37-4b07-a11d-40750d54a58a
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-5kzv6z
    resourceVersion: "36398"
    uid: 27146b99-bcb0-4ed6-b232-b081752f8f37
  kind: Event
  lastTimestamp: "2026-12-25T08:34:46Z"
  message: 'Error: couldn''t find key password in Secret stock-secret-key-missing-5kzv6z/login'
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: secret-key-missing.18f47226ce428615
    namespace: stock-secret-key-missing-5kzv6z
    uid: 7d0f3881-5bea-4695-a01a-6ca82e025cf6
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
