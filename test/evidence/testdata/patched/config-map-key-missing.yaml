apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    generation: 1
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-s8kpgg
    uid: 4a8c497e-854b-411c-b074-986bd50b4e02
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: LEVEL
        valueFrom:
          configMapKeyRef:
            key: level
            name: logging
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hxqnq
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
    - name: kube-api-access-hxqnq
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
      lastTransitionTime: "2026-12-25T09:34:23Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:23Z"
      message: container "main" needs key "level" of ConfigMap "logging", which has
        no such key
      observedGeneration: 1
      reason: ConfigMapKeyNotFound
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
          message: couldn't find key level in ConfigMap patched-config-map-key-missing-s8kpgg/logging
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hxqnq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.69
    podIPs:
    - ip: 10.244.1.69
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-s8kpgg
    resourceVersion: "5531"
    uid: 4a8c497e-854b-411c-b074-986bd50b4e02
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: Successfully assigned patched-config-map-key-missing-s8kpgg/config-map-key-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: config-map-key-missing.18f4756cde1ff921
    namespace: patched-config-map-key-missing-s8kpgg
    uid: 9227a51f-7089-4a44-a464-b23df5a9331a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-s8kpgg
    resourceVersion: "5546"
    uid: 4a8c497e-854b-411c-b074-986bd50b4e02
  kind: Event
  lastTimestamp: "2026-12-25T09:34:23Z"
  message: 'ConfigMapKeyNotFound: container "main" needs key "level" of ConfigMap
    "logging", which has no such key'
  metadata:
    creationTimestamp: "2026-12-25T09:34:23Z"
    name: config-map-key-missing.18f4756d59d2399c
    namespace: patched-config-map-key-missing-s8kpgg
    uid: a9154b1e-d91d-4dd9-879c-8afed291b15a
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
  firstTimestamp: "2026-12-25T09:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-s8kpgg
    resourceVersion: "5546"
    uid: 4a8c497e-854b-411c-b074-986bd50b4e02
  kind: Event
  lastTimestamp: "2026-12-25T09:35:02Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: config-map-key-missing.18f4756d59cda958
    namespace: patched-config-map-key-missing-s8kpgg
    uid: a6eb6cc1-70c8-4d34-b37d-fa6b3691ac37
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
  firstTimestamp: "2026-12-25T09:34:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: patched-config-map-key-missing-s8kpgg
    resourceVersion: "5546"
    uid: 4a8c497e-854b-411c-b074-986bd50b4e02
  kind: Event
  lastTimestamp: "2026-12-25T09:35:02Z"
  message: 'Error: couldn''t find key level in ConfigMap patched-config-map-key-missing-s8kpgg/logging'
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: config-map-key-missing.18f4756d59d31f4a
    namespace: patched-config-map-key-missing-s8kpgg
    uid: 818b7245-b8b2-4fa0-80eb-67ef2cbf1a08
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
