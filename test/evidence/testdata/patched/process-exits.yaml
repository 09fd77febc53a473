apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    generation: 1
    name: process-exits
    namespace: patched-process-exits-mrw9kl
    uid: a96b80ad-a288-4a21-9a6f-2feffe373c46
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
        name: kube-api-access-fqqf9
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
    - name: kube-api-access-fqqf9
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
      lastTransitionTime: "2026-12-25T09:34:30Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:46Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:46Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a8bc7aac225b611d6c0b873198ebd89b82b33c6936d6b09ae95064685e7c2f40
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://1b9ed34dd348e5e6dd87a50d79a67dba92002755ebfe82ecb42fb8d23f7aeaf0
          exitCode: 1
          finishedAt: "2026-12-25T09:34:33Z"
          reason: Error
          startedAt: "2026-12-25T09:34:33Z"
      name: main
      ready: false
      resources: {}
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://a8bc7aac225b611d6c0b873198ebd89b82b33c6936d6b09ae95064685e7c2f40
          exitCode: 1
          finishedAt: "2026-12-25T09:34:45Z"
          reason: Error
          startedAt: "2026-12-25T09:34:45Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-fqqf9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.82
    podIPs:
    - ip: 10.244.1.82
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T09:34:29Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-mrw9kl
    resourceVersion: "5781"
    uid: a96b80ad-a288-4a21-9a6f-2feffe373c46
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: Successfully assigned patched-process-exits-mrw9kl/process-exits to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: process-exits.18f4756eb1266fc2
    namespace: patched-process-exits-mrw9kl
    uid: f9244ed1-bcc1-464f-81b2-5c15d5eb5f43
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-mrw9kl
    resourceVersion: "5790"
    uid: a96b80ad-a288-4a21-9a6f-2feffe373c46
  kind: Event
  lastTimestamp: "2026-12-25T09:34:44Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: process-exits.18f4756f09f2b98f
    namespace: patched-process-exits-mrw9kl
    uid: 797fde51-53a9-4650-9e38-518e09152ad8
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-mrw9kl
    resourceVersion: "5790"
    uid: a96b80ad-a288-4a21-9a6f-2feffe373c46
  kind: Event
  lastTimestamp: "2026-12-25T09:34:44Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: process-exits.18f4756f0ef38037
    namespace: patched-process-exits-mrw9kl
    uid: f8834d49-57b9-4703-9a0d-079634e24f6f
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-mrw9kl
    resourceVersion: "5790"
    uid: a96b80ad-a288-4a21-9a6f-2feffe373c46
  kind: Event
  lastTimestamp: "2026-12-25T09:34:45Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: process-exits.18f4756f27b8a622
    namespace: patched-process-exits-mrw9kl
    uid: ee1a7fd9-9f42-4c71-99bf-32f471c0c8a8
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: process-exits
    namespace: patched-process-exits-mrw9kl
    resourceVersion: "5790"
    uid: a96b80ad-a288-4a21-9a6f-2feffe373c46
  kind: Event
  lastTimestamp: "2026-12-25T09:34:46Z"
  message: Back-off restarting failed container main in pod process-exits_patched-process-exits-mrw9kl(a96b80ad-a288-4a21-9a6f-2feffe373c46)
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: process-exits.18f4757012011ea7
    namespace: patched-process-exits-mrw9kl
    uid: 15eab533-4188-4a8d-87f1-90b954b664dd
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
