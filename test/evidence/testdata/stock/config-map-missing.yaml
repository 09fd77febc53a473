apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:32Z"
    generation: 1
    name: config-map-missing
    namespace: stock-config-map-missing-glhd76
    uid: c919cb45-df37-4895-ba6b-e0d4d606429b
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
        name: kube-api-access-5cj4b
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
    - name: kube-api-access-5cj4b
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
      lastTransitionTime: "2026-12-25T08:10:50Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:33Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:33Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:32Z"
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
          message: configmap "settings" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5cj4b
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.130
    podIPs:
    - ip: 10.244.0.130
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:33Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-glhd76
    resourceVersion: "12345"
    uid: c919cb45-df37-4895-ba6b-e0d4d606429b
  kind: Event
  lastTimestamp: "2026-12-25T08:10:33Z"
  message: Successfully assigned stock-config-map-missing-glhd76/config-map-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:34Z"
    name: config-map-missing.18f470da1829526f
    namespace: stock-config-map-missing-glhd76
    uid: b90c2550-398f-4ad8-a96a-4df42119ad46
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-glhd76
    resourceVersion: "12362"
    uid: c919cb45-df37-4895-ba6b-e0d4d606429b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:27Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: config-map-missing.18f470de300f2c79
    namespace: stock-config-map-missing-glhd76
    uid: c1d60fe6-3e54-4d75-9787-33a4e01d5836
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
  firstTimestamp: "2026-12-25T08:10:50Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-glhd76
    resourceVersion: "12362"
    uid: c919cb45-df37-4895-ba6b-e0d4d606429b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:27Z"
  message: 'Error: configmap "settings" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: config-map-missing.18f470de3011e859
    namespace: stock-config-map-missing-glhd76
    uid: 12e11d40-d92b-4cdb-927d-5f6211afa303
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
