apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    generation: 1
    name: process-exits
    namespace: stock-process-exits-7fwkrm
    uid: 58742948-bfe8-4007-946d-d829c7cd4ee2
  spec:
    containers:
    - command:
      - "false"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bg8db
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
    - name: kube-api-access-bg8db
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
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:58Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:58Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:41Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0a3cf03266ff4dffea117051e5b2e6c2599d191ae142cb24ef52d95ce5295eb8
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://b4fe0548376cbe1860cf192e3dc7b97d6d56c35285411c634e5b5961544f14dd
          exitCode: 1
          finishedAt: "2026-12-26T10:30:44Z"
          reason: Error
          startedAt: "2026-12-26T10:30:44Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://0a3cf03266ff4dffea117051e5b2e6c2599d191ae142cb24ef52d95ce5295eb8
          exitCode: 1
          finishedAt: "2026-12-26T10:30:58Z"
          reason: Error
          startedAt: "2026-12-26T10:30:58Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-bg8db
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.51
    podIPs:
    - ip: 10.244.0.51
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-26T10:30:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-7fwkrm
    resourceVersion: "1314"
    uid: 58742948-bfe8-4007-946d-d829c7cd4ee2
  kind: Event
  lastTimestamp: "2026-12-26T10:30:41Z"
  message: Successfully assigned stock-process-exits-7fwkrm/process-exits to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:41Z"
    name: process-exits.18f4c714702e2923
    namespace: stock-process-exits-7fwkrm
    uid: 1c3a3cdd-9e36-43d7-b94b-dcf8d38b3ac0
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
    name: process-exits
    namespace: stock-process-exits-7fwkrm
    resourceVersion: "1315"
    uid: 58742948-bfe8-4007-946d-d829c7cd4ee2
  kind: Event
  lastTimestamp: "2026-12-26T10:30:58Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: process-exits.18f4c714dfb2c4d1
    namespace: stock-process-exits-7fwkrm
    uid: 550cf580-5085-4655-9f25-a23fb4fbd1c4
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
    name: process-exits
    namespace: stock-process-exits-7fwkrm
    resourceVersion: "1315"
    uid: 58742948-bfe8-4007-946d-d829c7cd4ee2
  kind: Event
  lastTimestamp: "2026-12-26T10:30:58Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: process-exits.18f4c714e382b2f4
    namespace: stock-process-exits-7fwkrm
    uid: f117583f-a0bd-4ce7-a35f-7437995c5c61
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:44Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-7fwkrm
    resourceVersion: "1315"
    uid: 58742948-bfe8-4007-946d-d829c7cd4ee2
  kind: Event
  lastTimestamp: "2026-12-26T10:30:58Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:44Z"
    name: process-exits.18f4c714f1f82a81
    namespace: stock-process-exits-7fwkrm
    uid: 6c57ee19-c9e0-4267-bc33-177984b2d3c5
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: stock-process-exits-7fwkrm
    resourceVersion: "1315"
    uid: 58742948-bfe8-4007-946d-d829c7cd4ee2
  kind: Event
  lastTimestamp: "2026-12-26T10:30:58Z"
  message: Back-off restarting failed container main in pod process-exits_stock-process-exits-7fwkrm(58742948-bfe8-4007-946d-d829c7cd4ee2)
  metadata:
    creationTimestamp: "2026-12-26T10:30:45Z"
    name: process-exits.18f4c7153e7c54d9
    namespace: stock-process-exits-7fwkrm
    uid: 1ef602ee-9bc0-4b76-9d17-70be50d7944f
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
