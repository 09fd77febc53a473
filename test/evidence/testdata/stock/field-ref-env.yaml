apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:04Z"
    generation: 1
    name: field-ref-env
    namespace: stock-field-ref-env-shrkb9
    uid: b7b3963e-d977-490f-b4f1-44e945ed727f
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: CPUS
        valueFrom:
          resourceFieldRef:
            containerName: worker
            divisor: "0"
            resource: limits.cpu
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xmq2l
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
    - name: kube-api-access-xmq2l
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
      lastTransitionTime: "2026-12-25T08:34:09Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:04Z"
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
          message: container worker not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xmq2l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.165
    podIPs:
    - ip: 10.244.0.165
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:05Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:04Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: stock-field-ref-env-shrkb9
    resourceVersion: "35789"
    uid: b7b3963e-d977-490f-b4f1-44e945ed727f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:04Z"
  message: Successfully assigned stock-field-ref-env-shrkb9/field-ref-env to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:05Z"
    name: field-ref-env.18f47222c8b44cf9
    namespace: stock-field-ref-env-shrkb9
    uid: ea39da2b-507e-47d5-b57d-850075797017
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: stock-field-ref-env-shrkb9
    resourceVersion: "35795"
    uid: b7b3963e-d977-490f-b4f1-44e945ed727f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:06Z"
  message: 'MountVolume.SetUp failed for volume "kube-api-access-xmq2l" : [failed
    to fetch token: serviceaccounts "default" is forbidden: User "system:node:podstartup-test-control-plane"
    cannot create resource "serviceaccounts/token" in API group "" in the namespace
    "stock-field-ref-env-shrkb9": node: no relationship found between node ''podstartup-test-control-plane''
    and this object, failed to sync configmap cache: timed out waiting for the condition]'
  metadata:
    creationTimestamp: "2026-12-25T08:34:09Z"
    name: field-ref-env.18f472232f1822d5
    namespace: stock-field-ref-env-shrkb9
    uid: d81fd479-a379-4858-a00e-90b340adf4dd
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: stock-field-ref-env-shrkb9
    resourceVersion: "35795"
    uid: b7b3963e-d977-490f-b4f1-44e945ed727f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:48Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:10Z"
    name: field-ref-env.18f47223f79ea694
    namespace: stock-field-ref-env-shrkb9
    uid: 044aa810-c31b-42ef-a960-7fe19a45bd4d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: stock-field-ref-env-shrkb9
    resourceVersion: "35795"
    uid: b7b3963e-d977-490f-b4f1-44e945ed727f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:48Z"
  message: 'Error: container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:11Z"
    name: field-ref-env.18f47223f7b4f766
    namespace: stock-field-ref-env-shrkb9
    uid: 433dde5a-1ba0-4279-8a5d-e47984804156
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
