apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    generation: 1
    name: seccomp-profile-missing
    namespace: stock-seccomp-profile-missing-xd6s2l
    uid: 8d2fe039-fe27-41e2-a53c-f674f0d678cf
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
        name: kube-api-access-74vt7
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
    - name: kube-api-access-74vt7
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
      lastTransitionTime: "2026-12-25T09:33:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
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
          message: 'failed to create containerd container: cannot load seccomp profile
            "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
            no such file or directory'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-74vt7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.95
    podIPs:
    - ip: 10.244.0.95
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-profile-missing
    namespace: stock-seccomp-profile-missing-xd6s2l
    resourceVersion: "4478"
    uid: 8d2fe039-fe27-41e2-a53c-f674f0d678cf
  kind: Event
  lastTimestamp: "2026-12-25T09:33:41Z"
  message: Successfully assigned stock-seccomp-profile-missing-xd6s2l/seccomp-profile-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: seccomp-profile-missing.18f4756376570079
    namespace: stock-seccomp-profile-missing-xd6s2l
    uid: ec091e20-989d-466a-8df2-fae080fca07c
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
    name: seccomp-profile-missing
    namespace: stock-seccomp-profile-missing-xd6s2l
    resourceVersion: "4480"
    uid: 8d2fe039-fe27-41e2-a53c-f674f0d678cf
  kind: Event
  lastTimestamp: "2026-12-25T09:34:09Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: seccomp-profile-missing.18f47563be3f349b
    namespace: stock-seccomp-profile-missing-xd6s2l
    uid: dd8bf548-bb86-487f-b860-73dc29287adf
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
    name: seccomp-profile-missing
    namespace: stock-seccomp-profile-missing-xd6s2l
    resourceVersion: "4480"
    uid: 8d2fe039-fe27-41e2-a53c-f674f0d678cf
  kind: Event
  lastTimestamp: "2026-12-25T09:34:09Z"
  message: 'Error: failed to create containerd container: cannot load seccomp profile
    "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
    no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: seccomp-profile-missing.18f47563c2236c3b
    namespace: stock-seccomp-profile-missing-xd6s2l
    uid: 7be80ffb-8b90-40c0-b4a5-d1547f778849
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
