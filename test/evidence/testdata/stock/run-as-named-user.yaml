apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    generation: 1
    name: run-as-named-user
    namespace: stock-run-as-named-user-j7cjbg
    uid: b20ada20-7351-45f9-8f31-70bb9c0313aa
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
        name: kube-api-access-t9tqh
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
    - name: kube-api-access-t9tqh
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
      lastTransitionTime: "2026-12-25T09:33:42Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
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
            cannot verify user is non-root (pod: "run-as-named-user_stock-run-as-named-user-j7cjbg(b20ada20-7351-45f9-8f31-70bb9c0313aa)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-t9tqh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.87
    podIPs:
    - ip: 10.244.0.87
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:39Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-j7cjbg
    resourceVersion: "4372"
    uid: b20ada20-7351-45f9-8f31-70bb9c0313aa
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: Successfully assigned stock-run-as-named-user-j7cjbg/run-as-named-user
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: run-as-named-user.18f475631d397682
    namespace: stock-run-as-named-user-j7cjbg
    uid: 4278ac98-f560-4849-89d9-10a63a9bb2df
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-j7cjbg
    resourceVersion: "4374"
    uid: b20ada20-7351-45f9-8f31-70bb9c0313aa
  kind: Event
  lastTimestamp: "2026-12-25T09:34:09Z"
  message: Container image "podstartup.test/named-user:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: run-as-named-user.18f47563a319dc53
    namespace: stock-run-as-named-user-j7cjbg
    uid: 4ca97c9f-0690-4925-9967-8acd2af445da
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
  firstTimestamp: "2026-12-25T09:33:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: stock-run-as-named-user-j7cjbg
    resourceVersion: "4374"
    uid: b20ada20-7351-45f9-8f31-70bb9c0313aa
  kind: Event
  lastTimestamp: "2026-12-25T09:34:09Z"
  message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody),
    cannot verify user is non-root (pod: "run-as-named-user_stock-run-as-named-user-j7cjbg(b20ada20-7351-45f9-8f31-70bb9c0313aa)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: run-as-named-user.18f47563a416ad16
    namespace: stock-run-as-named-user-j7cjbg
    uid: 73d18a54-eca3-4f59-9b13-3553d9bd995d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
