apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    generation: 1
    name: seccomp-pod-profile-missing
    namespace: stock-seccomp-pod-profile-missing-hjrc48
    uid: 8d7f9f49-6136-4a14-a9f4-d6381386d4be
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
        name: kube-api-access-vfxkq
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
    - name: kube-api-access-vfxkq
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
      lastTransitionTime: "2026-12-25T09:33:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:40Z"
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
        name: kube-api-access-vfxkq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.94
    podIPs:
    - ip: 10.244.0.94
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: seccomp-pod-profile-missing
    namespace: stock-seccomp-pod-profile-missing-hjrc48
    resourceVersion: "4452"
    uid: 8d7f9f49-6136-4a14-a9f4-d6381386d4be
  kind: Event
  lastTimestamp: "2026-12-25T09:33:40Z"
  message: Successfully assigned stock-seccomp-pod-profile-missing-hjrc48/seccomp-pod-profile-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:40Z"
    name: seccomp-pod-profile-missing.18f4756360b81616
    namespace: stock-seccomp-pod-profile-missing-hjrc48
    uid: 1ae5598a-39cf-4e42-a325-15d04fb87b45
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
    name: seccomp-pod-profile-missing
    namespace: stock-seccomp-pod-profile-missing-hjrc48
    resourceVersion: "4458"
    uid: 8d7f9f49-6136-4a14-a9f4-d6381386d4be
  kind: Event
  lastTimestamp: "2026-12-25T09:34:09Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: seccomp-pod-profile-missing.18f47563acf4986c
    namespace: stock-seccomp-pod-profile-missing-hjrc48
    uid: 2e173dcd-e2e1-492b-b458-0f530231ec7a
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
    name: seccomp-pod-profile-missing
    namespace: stock-seccomp-pod-profile-missing-hjrc48
    resourceVersion: "4458"
    uid: 8d7f9f49-6136-4a14-a9f4-d6381386d4be
  kind: Event
  lastTimestamp: "2026-12-25T09:34:09Z"
  message: 'Error: failed to create containerd container: cannot load seccomp profile
    "/var/lib/kubelet/seccomp/absent.json": open /var/lib/kubelet/seccomp/absent.json:
    no such file or directory'
  metadata:
    creationTimestamp: "2026-12-25T09:33:42Z"
    name: seccomp-pod-profile-missing.18f47563b3151cb8
    namespace: stock-seccomp-pod-profile-missing-hjrc48
    uid: c183fe18-c8e7-41e9-9d7c-a553c1e17107
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
