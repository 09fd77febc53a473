apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:32Z"
    generation: 1
    name: config-map-env-from-missing
    namespace: stock-config-map-env-from-missing-nwzlpc
    uid: a27c10fb-a80b-4cae-af43-91a9704ec362
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - configMapRef:
          name: flags
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-w8ww9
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
    - name: kube-api-access-w8ww9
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
          message: configmap "flags" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-w8ww9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.129
    podIPs:
    - ip: 10.244.0.129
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
    name: config-map-env-from-missing
    namespace: stock-config-map-env-from-missing-nwzlpc
    resourceVersion: "12340"
    uid: a27c10fb-a80b-4cae-af43-91a9704ec362
  kind: Event
  lastTimestamp: "2026-12-25T08:10:33Z"
  message: Successfully assigned stock-config-map-env-from-missing-nwzlpc/config-map-env-from-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:33Z"
    name: config-map-env-from-missing.18f470da1826818d
    namespace: stock-config-map-env-from-missing-nwzlpc
    uid: 7f6a6126-8184-421a-8808-baf1daa71a98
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
    name: config-map-env-from-missing
    namespace: stock-config-map-env-from-missing-nwzlpc
    resourceVersion: "12357"
    uid: a27c10fb-a80b-4cae-af43-91a9704ec362
  kind: Event
  lastTimestamp: "2026-12-25T08:11:32Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:52Z"
    name: config-map-env-from-missing.18f470de0615fd8a
    namespace: stock-config-map-env-from-missing-nwzlpc
    uid: 7ebda39a-619e-4a73-b000-d4afc386f648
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
    name: config-map-env-from-missing
    namespace: stock-config-map-env-from-missing-nwzlpc
    resourceVersion: "12357"
    uid: a27c10fb-a80b-4cae-af43-91a9704ec362
  kind: Event
  lastTimestamp: "2026-12-25T08:11:32Z"
  message: 'Error: configmap "flags" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:52Z"
    name: config-map-env-from-missing.18f470de076f64d2
    namespace: stock-config-map-env-from-missing-nwzlpc
    uid: fa97dcfe-cee0-41b8-a9bd-e51c1e4e6a47
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
