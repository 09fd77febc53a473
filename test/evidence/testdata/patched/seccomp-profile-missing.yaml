apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    generation: 1
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-4pzr9r
    uid: 099b72a0-26ec-475d-8ad6-ac4426e917a0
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
        name: kube-api-access-gmq9l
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
    - name: kube-api-access-gmq9l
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
      lastTransitionTime: "2026-12-25T09:34:34Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:32Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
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
        name: kube-api-access-gmq9l
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.95
    podIPs:
    - ip: 10.244.1.95
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:32Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-4pzr9r
    resourceVersion: "6019"
    uid: 099b72a0-26ec-475d-8ad6-ac4426e917a0
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: Successfully assigned patched-seccomp-profile-missing-4pzr9r/seccomp-profile-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: seccomp-profile-missing.18f4756f651b62db
    namespace: patched-seccomp-profile-missing-4pzr9r
    uid: 823e61d5-a2e2-447b-9e2e-7f20ba4b6d73
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-4pzr9r
    resourceVersion: "6021"
    uid: 099b72a0-26ec-475d-8ad6-ac4426e917a0
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: seccomp-profile-missing.18f4756fd3d1e156
    namespace: patched-seccomp-profile-missing-4pzr9r
    uid: e63605c9-471c-4ec0-9d58-a062e5bf5ae9
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-4pzr9r
    resourceVersion: "6021"
    uid: 099b72a0-26ec-475d-8ad6-ac4426e917a0
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: 'SeccompProfileNotFound: container "main" needs seccomp profile "absent.json",
    which does not exist on the node'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: seccomp-profile-missing.18f4756fda68ace1
    namespace: patched-seccomp-profile-missing-4pzr9r
    uid: 21aca166-88bf-4f0b-9e04-4384b016ab1a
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
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-4pzr9r
    resourceVersion: "6021"
    uid: 099b72a0-26ec-475d-8ad6-ac4426e917a0
  kind: Event
  lastTimestamp: "2026-12-25T09:35:00Z"
  message: 'Error: failed to create containerd container: cannot load seccomp profile
    "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
    no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: seccomp-profile-missing.18f4756fda6cefb0
    namespace: patched-seccomp-profile-missing-4pzr9r
    uid: 2aea1de8-32aa-4c36-9ac0-637c6635bdbc
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
