apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    generation: 1
    name: run-as-named-user
    namespace: stock-run-as-named-user-xdx2bf
    uid: 9285f307-3892-494e-b8b0-ec4289814924
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: podstartup.test/named-user:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2pr5g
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
    securityContext:
      runAsNonRoot: true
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
    - name: kube-api-access-2pr5g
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
      lastTransitionTime: "2026-12-26T10:30:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:42Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:42Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:42Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:42Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: podstartup.test/named-user:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'container has runAsNonRoot and image has non-numeric user (nobody),
            cannot verify user is non-root (pod: "run-as-named-user_stock-run-as-named-user-xdx2bf(9285f307-3892-494e-b8b0-ec4289814924)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2pr5g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.53
    podIPs:
    - ip: 10.244.0.53
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:42Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-xdx2bf
    resourceVersion: "1357"
    uid: 9285f307-3892-494e-b8b0-ec4289814924
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: Successfully assigned stock-run-as-named-user-xdx2bf/run-as-named-user
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:42Z"
    name: run-as-named-user.18f4c714991f2016
    namespace: stock-run-as-named-user-xdx2bf
    uid: a5f3d883-ddd9-4dcb-8819-51ccab540a7b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-xdx2bf
    resourceVersion: "1361"
    uid: 9285f307-3892-494e-b8b0-ec4289814924
  kind: Event
  lastTimestamp: "2026-12-26T10:30:56Z"
  message: Container image "podstartup.test/named-user:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: run-as-named-user.18f4c714da2fc248
    namespace: stock-run-as-named-user-xdx2bf
    uid: 3547e59b-515f-47cd-9f90-2649f719ddfc
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-xdx2bf
    resourceVersion: "1361"
    uid: 9285f307-3892-494e-b8b0-ec4289814924
  kind: Event
  lastTimestamp: "2026-12-26T10:30:56Z"
  message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody),
    cannot verify user is non-root (pod: "run-as-named-user_stock-run-as-named-user-xdx2bf(9285f307-3892-494e-b8b0-ec4289814924)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: run-as-named-user.18f4c714da8edc7e
    namespace: stock-run-as-named-user-xdx2bf
    uid: 7e147da9-e8d2-4a3b-b164-d8832447b770
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
