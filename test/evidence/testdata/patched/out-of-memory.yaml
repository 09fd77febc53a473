apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    generation: 1
    name: out-of-memory
    namespace: patched-out-of-memory-wmkgq7
    uid: 1c9d7f6d-7a2a-4e8e-a052-bb8fae196cb5
  spec:
    containers:
    - command:
      - sh
      - -c
      - sleep 1; dd if=/dev/zero of=/dev/null bs=256M; sleep 4; exit 137
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cp855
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
    - name: kube-api-access-cp855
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
    allocatedResources:
      memory: 32Mi
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:03Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:35:03Z"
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
    - allocatedResources:
        memory: 32Mi
      containerID: containerd://d1e5763cf41cdd2ea2c96289481261425f5458638b688d890c013fbc98b89cfb
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState:
        terminated:
          containerID: containerd://69df8e5255eeb225a3f7b6a07d0119c1bd7584bb94624ba129e8d521681b4c02
          exitCode: 137
          finishedAt: "2026-12-25T09:34:44Z"
          reason: OOMKilled
          startedAt: "2026-12-25T09:34:39Z"
      name: main
      ready: false
      resources:
        limits:
          memory: 32Mi
        requests:
          memory: 32Mi
      restartCount: 2
      started: false
      state:
        terminated:
          containerID: containerd://d1e5763cf41cdd2ea2c96289481261425f5458638b688d890c013fbc98b89cfb
          exitCode: 137
          finishedAt: "2026-12-25T09:35:02Z"
          reason: OOMKilled
          startedAt: "2026-12-25T09:34:56Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cp855
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.83
    podIPs:
    - ip: 10.244.1.83
    qosClass: Burstable
    resources:
      limits:
        memory: 32Mi
      requests:
        memory: 32Mi
    startTime: "2026-12-25T09:34:29Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-wmkgq7
    resourceVersion: "5771"
    uid: 1c9d7f6d-7a2a-4e8e-a052-bb8fae196cb5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: Successfully assigned patched-out-of-memory-wmkgq7/out-of-memory to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: out-of-memory.18f4756ea363c74e
    namespace: patched-out-of-memory-wmkgq7
    uid: 84f3294d-6381-4396-a958-3002fdb0e0b6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-wmkgq7
    resourceVersion: "5776"
    uid: 1c9d7f6d-7a2a-4e8e-a052-bb8fae196cb5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:56Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: out-of-memory.18f4756f182c2b4b
    namespace: patched-out-of-memory-wmkgq7
    uid: 358a9ce7-ebf3-4eb2-80dd-5a699ea78b53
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
    name: out-of-memory
    namespace: patched-out-of-memory-wmkgq7
    resourceVersion: "5776"
    uid: 1c9d7f6d-7a2a-4e8e-a052-bb8fae196cb5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:56Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: out-of-memory.18f4756f1d9197a0
    namespace: patched-out-of-memory-wmkgq7
    uid: d5b12825-9c1e-4ab4-9b1f-8458e5a8ec64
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
    name: out-of-memory
    namespace: patched-out-of-memory-wmkgq7
    resourceVersion: "5776"
    uid: 1c9d7f6d-7a2a-4e8e-a052-bb8fae196cb5
  kind: Event
  lastTimestamp: "2026-12-25T09:34:56Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: out-of-memory.18f4756f3d8127f4
    namespace: patched-out-of-memory-wmkgq7
    uid: 6e4fd84a-b23e-4dad-b060-3bee5e7047e7
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:45Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: out-of-memory
    namespace: patched-out-of-memory-wmkgq7
    resourceVersion: "5776"
    uid: 1c9d7f6d-7a2a-4e8e-a052-bb8fae196cb5
  kind: Event
  lastTimestamp: "2026-12-25T09:35:03Z"
  message: Back-off restarting failed container main in pod out-of-memory_patched-out-of-memory-wmkgq7(1c9d7f6d-7a2a-4e8e-a052-bb8fae196cb5)
  metadata:
    creationTimestamp: "2026-12-25T09:34:45Z"
    name: out-of-memory.18f475724d048ea3
    namespace: patched-out-of-memory-wmkgq7
    uid: cc7d6dc0-8e0a-4e85-88d0-695bf87cb759
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
