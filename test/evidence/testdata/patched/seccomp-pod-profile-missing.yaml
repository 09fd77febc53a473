apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:34Z"
    generation: 1
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-grz56w
    uid: 645cf64c-9e9f-44ed-8b92-fefbf4a6047e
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
        name: kube-api-access-r55rr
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
    - name: kube-api-access-r55rr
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
        name: kube-api-access-r55rr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.229
    podIPs:
    - ip: 10.244.2.229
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
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-grz56w
    resourceVersion: "37993"
    uid: 645cf64c-9e9f-44ed-8b92-fefbf4a6047e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:34Z"
  message: Successfully assigned patched-seccomp-pod-profile-missing-grz56w/seccomp-pod-profile-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:34Z"
    name: seccomp-pod-profile-missing.18f4723791a3c1d2
    namespace: patched-seccomp-pod-profile-missing-grz56w
    uid: 93ae02cf-55cf-4916-a9ba-9fc27fbd799f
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
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-grz56w
    resourceVersion: "37996"
    uid: 645cf64c-9e9f-44ed-8b92-fefbf4a6047e
  kind: Event
  lastTimestamp: "2026-12-25T08:35:36Z"
  message: 'SeccompProfileNotFound: container "main" needs seccomp profile "absent.json",
    which does not exist on the node'
  metadata:
    creationTimestamp: "2026-12-25T08:35:36Z"
    name: seccomp-pod-profile-missing.18f47238144d0058
    namespace: patched-seccomp-pod-profile-missing-grz56w
    uid: 553f872a-bfd1-4d81-b0a7-97b3ac797c31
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
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-grz56w
    resourceVersion: "37996"
    uid: 645cf64c-9e9f-44ed-8b92-fefbf4a6047e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: seccomp-pod-profile-missing.18f4723807896160
    namespace: patched-seccomp-pod-profile-missing-grz56w
    uid: 06b41fdd-5a32-4593-a34c-4fdbc8e008df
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
    name: seccomp-pod-profile-missing
    namespace: patched-seccomp-pod-profile-missing-grz56w
    resourceVersion: "37996"
    uid: 645cf64c-9e9f-44ed-8b92-fefbf4a6047e
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Error: failed to create containerd container: cannot load seccomp profile
    "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
    no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T08:35:41Z"
    name: seccomp-pod-profile-missing.18f472381477bfe6
    namespace: patched-seccomp-pod-profile-missing-grz56w
    uid: 73cac6b5-958f-49d3-ab2f-ec91f64c939b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
