apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    generation: 1
    name: secret-unreadable
    namespace: stock-secret-unreadable-hb65bx
    uid: 13498f98-115c-47b1-861c-fc1e6e0cfc4e
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: present
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mlr5p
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
    - name: kube-api-access-mlr5p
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
      lastTransitionTime: "2026-12-25T09:33:45Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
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
          message: 'failed to sync secret cache: timed out waiting for the condition'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mlr5p
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.101
    podIPs:
    - ip: 10.244.0.101
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:43Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-unreadable
    namespace: stock-secret-unreadable-hb65bx
    resourceVersion: "4628"
    uid: 13498f98-115c-47b1-861c-fc1e6e0cfc4e
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Successfully assigned stock-secret-unreadable-hb65bx/secret-unreadable
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-unreadable.18f475641335db6b
    namespace: stock-secret-unreadable-hb65bx
    uid: 55651056-ecf9-4bb0-9789-5a9b9b8240af
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: stock-secret-unreadable-hb65bx
    resourceVersion: "4631"
    uid: 13498f98-115c-47b1-861c-fc1e6e0cfc4e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    name: secret-unreadable.18f475645be34425
    namespace: stock-secret-unreadable-hb65bx
    uid: 676a4437-31ab-4887-810c-505c32625e57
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
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: stock-secret-unreadable-hb65bx
    resourceVersion: "4631"
    uid: 13498f98-115c-47b1-861c-fc1e6e0cfc4e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:17Z"
  message: 'Error: failed to sync secret cache: timed out waiting for the condition'
  metadata:
    creationTimestamp: "2026-12-25T09:33:47Z"
    name: secret-unreadable.18f4756497beb3cf
    namespace: stock-secret-unreadable-hb65bx
    uid: 69beeda0-7fd4-4468-88fb-7520831ce07e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
