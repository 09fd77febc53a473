apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    generation: 1
    name: secret-env-from-missing
    namespace: stock-secret-env-from-missing-ppnz46
    uid: 801a4e35-cfd7-4391-b4a1-6b5a98aa84b9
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
        name: kube-api-access-bkh9m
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
    - name: kube-api-access-bkh9m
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
      lastTransitionTime: "2026-12-25T08:34:23Z"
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
          message: secret "tokens" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bkh9m
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.199
    podIPs:
    - ip: 10.244.0.199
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
    name: secret-env-from-missing
    namespace: stock-secret-env-from-missing-ppnz46
    resourceVersion: "36386"
    uid: 801a4e35-cfd7-4391-b4a1-6b5a98aa84b9
  kind: Event
  lastTimestamp: "2026-12-25T08:34:19Z"
  message: Successfully assigned stock-secret-env-from-missing-ppnz46/secret-env-from-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:19Z"
    name: secret-env-from-missing.18f472262e764805
    namespace: stock-secret-env-from-missing-ppnz46
    uid: 56035983-4b70-4a32-aa96-108ccb454891
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: stock-secret-env-from-missing-ppnz46
    resourceVersion: "36390"
    uid: 801a4e35-cfd7-4391-b4a1-6b5a98aa84b9
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: secret-env-from-missing.18f472271b31bb2f
    namespace: stock-secret-env-from-missing-ppnz46
    uid: 5ce16c40-8d69-4c96-a4a8-2f1d0ed3c953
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
  firstTimestamp: "2026-12-25T08:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-env-from-missing
    namespace: stock-secret-env-from-missing-ppnz46
    resourceVersion: "36390"
    uid: 801a4e35-cfd7-4391-b4a1-6b5a98aa84b9
  kind: Event
  lastTimestamp: "2026-12-25T08:34:53Z"
  message: 'Error: secret "tokens" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: secret-env-from-missing.18f472271b373d05
    namespace: stock-secret-env-from-missing-ppnz46
    uid: e22aa41b-f615-45a3-b318-e4325034850f
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
