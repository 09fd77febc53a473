apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    generation: 1
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    uid: 97f0d929-6299-45cd-af04-93a978bd3496
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rqxm2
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
    securityContext:
      seccompProfile:
        localhostProfile: absent.json
        type: Localhost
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
    - name: kube-api-access-rqxm2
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
      lastTransitionTime: "2026-12-25T08:12:18Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:22Z"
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
        name: kube-api-access-rqxm2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.227
    podIPs:
    - ip: 10.244.2.227
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    resourceVersion: "14460"
    uid: 97f0d929-6299-45cd-af04-93a978bd3496
  kind: Event
  lastTimestamp: "2026-12-25T08:12:09Z"
  message: Successfully assigned patched-seccomp-pod-profile-missing-qvrpql/seccomp-pod-profile-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: seccomp-pod-profile-missing.18f470f07f98e94b
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    uid: b0be6150-cac4-4df7-89a4-c1f1a3bb5a85
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    resourceVersion: "14465"
    uid: 97f0d929-6299-45cd-af04-93a978bd3496
  kind: Event
  lastTimestamp: "2026-12-25T08:12:22Z"
  message: 'SeccompProfileNotFound: container "main" needs seccomp profile "absent.json",
    which does not exist on the node'
  metadata:
    creationTimestamp: "2026-12-25T08:12:22Z"
    name: seccomp-pod-profile-missing.18f470f372088a08
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    uid: d32fb2cd-06cc-4971-9190-3cd9bb7fcb5b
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
  firstTimestamp: "2026-12-25T08:12:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    resourceVersion: "14465"
    uid: 97f0d929-6299-45cd-af04-93a978bd3496
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: seccomp-pod-profile-missing.18f470f29e193536
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    uid: 40a4c8bd-2b1b-4fd7-b2d0-ef181be02a0e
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
  firstTimestamp: "2026-12-25T08:12:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    resourceVersion: "14465"
    uid: 97f0d929-6299-45cd-af04-93a978bd3496
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Error: failed to create containerd container: cannot load seccomp profile
    "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
    no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: seccomp-pod-profile-missing.18f470f372092a3b
    namespace: patched-seccomp-pod-profile-missing-qvrpql
    uid: 4f298263-ad77-45f2-969c-4d2b28b5913d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
