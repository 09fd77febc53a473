apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-tchd7w
    uid: 71745076-1fff-4e8d-aa85-5e01ac32a552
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
        name: kube-api-access-ssh7l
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
    - name: kube-api-access-ssh7l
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
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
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
          message: couldn't find key level in ConfigMap stock-config-map-key-missing-tchd7w/logging
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ssh7l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.69
    podIPs:
    - ip: 10.244.0.69
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-tchd7w
    resourceVersion: "3957"
    uid: 71745076-1fff-4e8d-aa85-5e01ac32a552
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: Successfully assigned stock-config-map-key-missing-tchd7w/config-map-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: config-map-key-missing.18f47561d2aa9067
    namespace: stock-config-map-key-missing-tchd7w
    uid: 9fc7dd15-5ece-4fe7-ada7-b6fee84508e3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-tchd7w
    resourceVersion: "3969"
    uid: 71745076-1fff-4e8d-aa85-5e01ac32a552
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: config-map-key-missing.18f4756247e28599
    namespace: stock-config-map-key-missing-tchd7w
    uid: dc494bc3-04a1-4faf-9de3-db867f98dd15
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
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-tchd7w
    resourceVersion: "3969"
    uid: 71745076-1fff-4e8d-aa85-5e01ac32a552
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'Error: couldn''t find key level in ConfigMap stock-config-map-key-missing-tchd7w/logging'
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: config-map-key-missing.18f4756247e535a8
    namespace: stock-config-map-key-missing-tchd7w
    uid: af16a291-e047-4ac8-9f12-336de1e3c25e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
