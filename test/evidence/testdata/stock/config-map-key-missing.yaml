apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:33Z"
    generation: 1
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-zf2fsl
    uid: 860dfc6b-5894-409f-878a-e800cde772b1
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
        name: kube-api-access-nw66x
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
    - name: kube-api-access-nw66x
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
      lastTransitionTime: "2026-12-25T08:10:52Z"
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
      lastTransitionTime: "2026-12-25T08:10:33Z"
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
          message: couldn't find key level in ConfigMap stock-config-map-key-missing-zf2fsl/logging
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-nw66x
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.131
    podIPs:
    - ip: 10.244.0.131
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
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-zf2fsl
    resourceVersion: "12367"
    uid: 860dfc6b-5894-409f-878a-e800cde772b1
  kind: Event
  lastTimestamp: "2026-12-25T08:10:33Z"
  message: Successfully assigned stock-config-map-key-missing-zf2fsl/config-map-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:34Z"
    name: config-map-key-missing.18f470da28338ab3
    namespace: stock-config-map-key-missing-zf2fsl
    uid: e27da134-813d-4ed9-ae7e-8d2b62c6542c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:52Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-zf2fsl
    resourceVersion: "12376"
    uid: 860dfc6b-5894-409f-878a-e800cde772b1
  kind: Event
  lastTimestamp: "2026-12-25T08:11:31Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:54Z"
    name: config-map-key-missing.18f470dea4566d51
    namespace: stock-config-map-key-missing-zf2fsl
    uid: 21f46bcf-f2d0-4eae-a4dc-5480361c120c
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
  firstTimestamp: "2026-12-25T08:10:52Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-key-missing
    namespace: stock-config-map-key-missing-zf2fsl
    resourceVersion: "12376"
    uid: 860dfc6b-5894-409f-878a-e800cde772b1
  kind: Event
  lastTimestamp: "2026-12-25T08:11:31Z"
  message: 'Error: couldn''t find key level in ConfigMap stock-config-map-key-missing-zf2fsl/logging'
  metadata:
    creationTimestamp: "2026-12-25T08:10:54Z"
    name: config-map-key-missing.18f470dea45c6f01
    namespace: stock-config-map-key-missing-zf2fsl
    uid: cfb37926-aa7d-4c5a-8e83-a0acefd73fe9
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
