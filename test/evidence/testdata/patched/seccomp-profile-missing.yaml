apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    generation: 1
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-vns7d8
    uid: 650cc3d3-990b-4e08-80d4-5f3f77c3164f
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
        name: kube-api-access-6cr6g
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
    - name: kube-api-access-6cr6g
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
      lastTransitionTime: "2026-12-25T08:12:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:10Z"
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
      lastTransitionTime: "2026-12-25T08:12:21Z"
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
        name: kube-api-access-6cr6g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.228
    podIPs:
    - ip: 10.244.2.228
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-vns7d8
    resourceVersion: "14459"
    uid: 650cc3d3-990b-4e08-80d4-5f3f77c3164f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:09Z"
  message: Successfully assigned patched-seccomp-profile-missing-vns7d8/seccomp-profile-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: seccomp-profile-missing.18f470f083084132
    namespace: patched-seccomp-profile-missing-vns7d8
    uid: 8ddbd6d0-3345-4347-9264-874659a429d3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-vns7d8
    resourceVersion: "14466"
    uid: 650cc3d3-990b-4e08-80d4-5f3f77c3164f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:21Z"
  message: 'SeccompProfileNotFound: container "main" needs seccomp profile "absent.json",
    which does not exist on the node'
  metadata:
    creationTimestamp: "2026-12-25T08:12:21Z"
    name: seccomp-profile-missing.18f470f36718af45
    namespace: patched-seccomp-profile-missing-vns7d8
    uid: 34fc90ff-6db1-4578-a7d8-b42bbf49ad7c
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
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-vns7d8
    resourceVersion: "14466"
    uid: 650cc3d3-990b-4e08-80d4-5f3f77c3164f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: seccomp-profile-missing.18f470f29a659ec9
    namespace: patched-seccomp-profile-missing-vns7d8
    uid: 4c01322d-ec5b-4b0a-9a4d-a3f9c51f5d93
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
  firstTimestamp: "2026-12-25T08:12:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: seccomp-profile-missing
    namespace: patched-seccomp-profile-missing-vns7d8
    resourceVersion: "14466"
    uid: 650cc3d3-990b-4e08-80d4-5f3f77c3164f
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Error: failed to create containerd container: cannot load seccomp profile
    "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
    no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: seccomp-profile-missing.18f470f367193d79
    namespace: patched-seccomp-profile-missing-vns7d8
    uid: c94b01a5-cc19-47ab-8a3d-e9bb832759dc
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
