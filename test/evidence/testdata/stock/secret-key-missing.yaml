apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    generation: 1
    name: secret-key-missing
    namespace: stock-secret-key-missing-rbfml7
    uid: ce0e37f7-f812-42de-a491-1821d69cf08d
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
        name: kube-api-access-zcv4f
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
    - name: kube-api-access-zcv4f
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
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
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
          message: couldn't find key password in Secret stock-secret-key-missing-rbfml7/login
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zcv4f
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.99
    podIPs:
    - ip: 10.244.0.99
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-rbfml7
    resourceVersion: "4488"
    uid: ce0e37f7-f812-42de-a491-1821d69cf08d
  kind: Event
  lastTimestamp: "2026-12-25T09:33:41Z"
  message: Successfully assigned stock-secret-key-missing-rbfml7/secret-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: secret-key-missing.18f475637ffb0236
    namespace: stock-secret-key-missing-rbfml7
    uid: d1eab478-e54a-4655-97c8-a4d3d4fb2a62
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-rbfml7
    resourceVersion: "4492"
    uid: ce0e37f7-f812-42de-a491-1821d69cf08d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:10Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-key-missing.18f47563e724c41a
    namespace: stock-secret-key-missing-rbfml7
    uid: be5b5977-a256-43ec-be5b-8d166119f669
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
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-key-missing
    namespace: stock-secret-key-missing-rbfml7
    resourceVersion: "4492"
    uid: ce0e37f7-f812-42de-a491-1821d69cf08d
  kind: Event
  lastTimestamp: "2026-12-25T09:34:10Z"
  message: 'Error: couldn''t find key password in Secret stock-secret-key-missing-rbfml7/login'
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-key-missing.18f47563e72b4263
    namespace: stock-secret-key-missing-rbfml7
    uid: 49c449b6-390e-4ea8-9f00-afefd1a22fa9
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
