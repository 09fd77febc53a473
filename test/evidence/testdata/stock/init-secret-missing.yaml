apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    generation: 1
    name: init-secret-missing
    namespace: stock-init-secret-missing-pthk26
    uid: 02be3dd0-24ed-4224-b1af-1e5267783125
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ks2n9
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      envFrom:
      - secretRef:
          name: migration
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ks2n9
        readOnly: true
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
    - name: kube-api-access-ks2n9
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
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ks2n9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    initContainerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: prepare
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: secret "migration" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ks2n9
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.80
    podIPs:
    - ip: 10.244.0.80
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-secret-missing
    namespace: stock-init-secret-missing-pthk26
    resourceVersion: "4162"
    uid: 02be3dd0-24ed-4224-b1af-1e5267783125
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: Successfully assigned stock-init-secret-missing-pthk26/init-secret-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: init-secret-missing.18f47562895ad4b3
    namespace: stock-init-secret-missing-pthk26
    uid: 6e83e359-b251-4201-9ba4-1358988a4209
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: stock-init-secret-missing-pthk26
    resourceVersion: "4165"
    uid: 02be3dd0-24ed-4224-b1af-1e5267783125
  kind: Event
  lastTimestamp: "2026-12-25T09:34:08Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: init-secret-missing.18f47562ff08032c
    namespace: stock-init-secret-missing-pthk26
    uid: aff3f3e5-185d-4519-8a3a-d776af60897f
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
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: stock-init-secret-missing-pthk26
    resourceVersion: "4165"
    uid: 02be3dd0-24ed-4224-b1af-1e5267783125
  kind: Event
  lastTimestamp: "2026-12-25T09:34:08Z"
  message: 'Error: secret "migration" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: init-secret-missing.18f47562ff0c43a2
    namespace: stock-init-secret-missing-pthk26
    uid: ec4198f1-c742-429b-a504-17895ba8ff62
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
