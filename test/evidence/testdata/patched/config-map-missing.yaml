apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    generation: 1
    name: config-map-missing
    namespace: patched-config-map-missing-qxwztj
    uid: d4b8131c-272b-4139-a2f6-1d3d599eeae9
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: MODE
        valueFrom:
          configMapKeyRef:
            key: mode
            name: settings
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dxqvb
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
    - name: kube-api-access-dxqvb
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
      lastTransitionTime: "2026-12-25T09:34:24Z"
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
      lastTransitionTime: "2026-12-25T09:34:24Z"
      message: container "main" needs ConfigMap "settings", which does not exist
      observedGeneration: 1
      reason: ConfigMapNotFound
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
          message: configmap "settings" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dxqvb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.68
    podIPs:
    - ip: 10.244.1.68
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
    name: config-map-missing
    namespace: patched-config-map-missing-qxwztj
    resourceVersion: "5534"
    uid: d4b8131c-272b-4139-a2f6-1d3d599eeae9
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: Successfully assigned patched-config-map-missing-qxwztj/config-map-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:22Z"
    name: config-map-missing.18f4756cde212bcc
    namespace: patched-config-map-missing-qxwztj
    uid: fcafa710-e4b2-4515-8600-bd040039c913
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-qxwztj
    resourceVersion: "5545"
    uid: d4b8131c-272b-4139-a2f6-1d3d599eeae9
  kind: Event
  lastTimestamp: "2026-12-25T09:34:24Z"
  message: 'ConfigMapNotFound: container "main" needs ConfigMap "settings", which
    does not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:24Z"
    name: config-map-missing.18f4756d6b168140
    namespace: patched-config-map-missing-qxwztj
    uid: a5c92ec8-2342-4071-ae33-d7601b859ef0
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
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-qxwztj
    resourceVersion: "5545"
    uid: d4b8131c-272b-4139-a2f6-1d3d599eeae9
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: config-map-missing.18f4756d6b0012ee
    namespace: patched-config-map-missing-qxwztj
    uid: cd41ca48-c803-4a51-a9ec-f9aa42306dc6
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
  firstTimestamp: "2026-12-25T09:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-qxwztj
    resourceVersion: "5545"
    uid: d4b8131c-272b-4139-a2f6-1d3d599eeae9
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: 'Error: configmap "settings" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:27Z"
    name: config-map-missing.18f4756d6b2db53f
    namespace: patched-config-map-missing-qxwztj
    uid: 095db2e5-af11-490a-ad7c-49723df89133
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
