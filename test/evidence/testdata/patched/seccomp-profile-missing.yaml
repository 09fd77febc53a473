apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:34Z"
    generation: 1
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-8z7f8j
    uid: 1f527092-77d1-475d-8a4f-d742a17cb1a0
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      securityContext:
        seccompProfile:
          localhostProfile: absent.json
          type: Localhost
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-44vc5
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
    - name: kube-api-access-44vc5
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
      lastTransitionTime: "2026-12-25T08:35:36Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:34Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:36Z"
      message: container "main" needs seccomp profile "absent.json", which does not
        exist on the node
      observedGeneration: 1
      reason: SeccompProfileNotFound
      status: "True"
      type: FailedToStartup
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
          message: 'failed to create containerd container: cannot load seccomp profile
            "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
            no such file or directory'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-44vc5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.230
    podIPs:
    - ip: 10.244.2.230
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-8z7f8j
    resourceVersion: "38005"
    uid: 1f527092-77d1-475d-8a4f-d742a17cb1a0
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: Successfully assigned patched-seccomp-profile-missing-8z7f8j/seccomp-profile-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:34Z"
    name: seccomp-profile-missing.18f47237a7808355
    namespace: patched-seccomp-profile-missing-8z7f8j
    uid: dffaba62-a752-4ffd-8156-95f2c29e803a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-8z7f8j
    resourceVersion: "38007"
    uid: 1f527092-77d1-475d-8a4f-d742a17cb1a0
  kind: Event
  lastTimestamp: "2026-12-25T08:35:36Z"
  message: 'SeccompProfileNotFound: container "main" needs seccomp profile "absent.json",
    which does not exist on the node'
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: seccomp-profile-missing.18f4723821d1180f
    namespace: patched-seccomp-profile-missing-8z7f8j
    uid: 5e02c904-1693-4304-a358-1189ff332e56
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-8z7f8j
    resourceVersion: "38007"
    uid: 1f527092-77d1-475d-8a4f-d742a17cb1a0
  kind: Event
  lastTimestamp: "2026-12-25T08:36:02Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: seccomp-profile-missing.18f472381b54306a
    namespace: patched-seccomp-profile-missing-8z7f8j
    uid: 99fc34c7-eb84-4316-9c09-a2144d4952c5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-8z7f8j
    resourceVersion: "38007"
    uid: 1f527092-77d1-475d-8a4f-d742a17cb1a0
  kind: Event
  lastTimestamp: "2026-12-25T08:36:02Z"
  message: 'Error: failed to create containerd container: cannot load seccomp profile
    "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
    no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: seccomp-profile-missing.18f4723821d26b1e
    namespace: patched-seccomp-profile-missing-8z7f8j
    uid: fc568b11-f4e7-41f3-8692-e4b5a7e6419f
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
