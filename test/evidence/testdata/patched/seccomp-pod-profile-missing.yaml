apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    generation: 1
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    uid: eec47683-7c45-4971-a8d2-99c064db3ebf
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
        name: kube-api-access-klcpj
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
    - name: kube-api-access-klcpj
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
        name: kube-api-access-klcpj
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.94
    podIPs:
    - ip: 10.244.1.94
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
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    resourceVersion: "6011"
    uid: eec47683-7c45-4971-a8d2-99c064db3ebf
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: Successfully assigned patched-seccomp-pod-profile-missing-ld6f5d/seccomp-pod-profile-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: seccomp-pod-profile-missing.18f4756f5febb498
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    uid: 69632179-beb8-4b81-b10d-a1cd308abe99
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
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    resourceVersion: "6012"
    uid: eec47683-7c45-4971-a8d2-99c064db3ebf
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: seccomp-pod-profile-missing.18f4756fbf37c290
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    uid: 50d4cdbc-9267-4c22-b71c-df56ab243eee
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
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    resourceVersion: "6012"
    uid: eec47683-7c45-4971-a8d2-99c064db3ebf
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: 'SeccompProfileNotFound: container "main" needs seccomp profile "absent.json",
    which does not exist on the node'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: seccomp-pod-profile-missing.18f4756fd65af473
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    uid: 26ac67e2-fa37-4fa1-9b75-1a29c2ddad51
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
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    resourceVersion: "6012"
    uid: eec47683-7c45-4971-a8d2-99c064db3ebf
  kind: Event
  lastTimestamp: "2026-12-25T09:35:01Z"
  message: 'Error: failed to create containerd container: cannot load seccomp profile
    "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
    no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: seccomp-pod-profile-missing.18f4756fd65c8032
    namespace: patched-seccomp-pod-profile-missing-ld6f5d
    uid: f641dd20-0e2f-4d4c-a6ef-4e0365e1e30e
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
