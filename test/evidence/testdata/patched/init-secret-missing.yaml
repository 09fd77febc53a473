apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:19Z"
    generation: 1
    name: init-secret-missing
    namespace: patched-init-secret-missing-qmtwv2
    uid: de2dfecf-34f3-46d9-8e59-abd97d02f3af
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
        name: kube-api-access-847bg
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
        name: kube-api-access-847bg
        readOnly: true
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
    - name: kube-api-access-847bg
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
      lastTransitionTime: "2026-12-25T08:35:23Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:23Z"
      message: container "prepare" needs Secret "migration", which does not exist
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-847bg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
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
        name: kube-api-access-847bg
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.213
    podIPs:
    - ip: 10.244.2.213
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:19Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-qmtwv2
    resourceVersion: "37646"
    uid: de2dfecf-34f3-46d9-8e59-abd97d02f3af
  kind: Event
  lastTimestamp: "2026-12-25T08:35:20Z"
  message: Successfully assigned patched-init-secret-missing-qmtwv2/init-secret-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: init-secret-missing.18f472344298c501
    namespace: patched-init-secret-missing-qmtwv2
    uid: c50d23d7-72fe-4bde-81dc-2e096b74b61a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-qmtwv2
    resourceVersion: "37652"
    uid: de2dfecf-34f3-46d9-8e59-abd97d02f3af
  kind: Event
  lastTimestamp: "2026-12-25T08:35:23Z"
  message: 'SecretNotFound: container "prepare" needs Secret "migration", which does
    not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:23Z"
    name: init-secret-missing.18f47235204ba53c
    namespace: patched-init-secret-missing-qmtwv2
    uid: d5b9f608-eca1-4936-9a94-e7d23e3624c4
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-qmtwv2
    resourceVersion: "37652"
    uid: de2dfecf-34f3-46d9-8e59-abd97d02f3af
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    name: init-secret-missing.18f4723520456d90
    namespace: patched-init-secret-missing-qmtwv2
    uid: 1e10c201-33e0-42b0-ad79-3101cc94b2fa
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: init-secret-missing
    namespace: patched-init-secret-missing-qmtwv2
    resourceVersion: "37652"
    uid: de2dfecf-34f3-46d9-8e59-abd97d02f3af
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: 'Error: secret "migration" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:29Z"
    name: init-secret-missing.18f47235204c6f4b
    namespace: patched-init-secret-missing-qmtwv2
    uid: 46b35920-75c0-43b4-abc5-53a2e945ee6e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
