apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    generation: 1
    name: sibling-pulling
    namespace: stock-sibling-pulling-z6wpb4
    uid: 7b4b801a-1a95-48b6-a079-706f87b9257a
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
        name: kube-api-access-4b4zs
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
        name: kube-api-access-4b4zs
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
    - name: kube-api-access-4b4zs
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
      lastTransitionTime: "2026-12-25T09:33:46Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [main web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4b4zs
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
        name: kube-api-access-4b4zs
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-pulling
    namespace: stock-sibling-pulling-z6wpb4
    resourceVersion: "4704"
    uid: 7b4b801a-1a95-48b6-a079-706f87b9257a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: Successfully assigned stock-sibling-pulling-z6wpb4/sibling-pulling to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: sibling-pulling.18f4756431265a13
    namespace: stock-sibling-pulling-z6wpb4
    uid: 831015d1-b01e-449c-86ea-9a3fd24699ea
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: stock-sibling-pulling-z6wpb4
    resourceVersion: "4708"
    uid: 7b4b801a-1a95-48b6-a079-706f87b9257a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: sibling-pulling.18f47564920be9ca
    namespace: stock-sibling-pulling-z6wpb4
    uid: e6e5b926-920a-473b-8683-9890aa56b101
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-pulling
    namespace: stock-sibling-pulling-z6wpb4
    resourceVersion: "4708"
    uid: 7b4b801a-1a95-48b6-a079-706f87b9257a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: 'Error: secret "search" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: sibling-pulling.18f47564920edb19
    namespace: stock-sibling-pulling-z6wpb4
    uid: 3143ff34-a12c-4c74-a7fd-30aaea4beb14
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-pulling
    namespace: stock-sibling-pulling-z6wpb4
    resourceVersion: "4708"
    uid: 7b4b801a-1a95-48b6-a079-706f87b9257a
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: Pulling image "registry.test/slow/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: sibling-pulling.18f4756492d6bae6
    namespace: stock-sibling-pulling-z6wpb4
    uid: 6d4f2921-9832-4bd9-abe1-f721c6827145
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
