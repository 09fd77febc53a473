apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    generation: 1
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-wq9qvp
    uid: 7086c2a2-d7df-4156-b780-19731ff4130c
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
        name: kube-api-access-j46b5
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
    - name: unused
      secret:
        defaultMode: 420
        secretName: absent
    - name: kube-api-access-j46b5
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
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:21Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://69ab5ae467bc1895a76c13a7e879fee617e2364576850f9a9e14840bb3126783
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T09:34:21Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j46b5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.62
    podIPs:
    - ip: 10.244.1.62
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:20Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-wq9qvp
    resourceVersion: "5460"
    uid: 7086c2a2-d7df-4156-b780-19731ff4130c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Successfully assigned patched-volume-not-mounted-wq9qvp/volume-not-mounted
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: volume-not-mounted.18f4756c81bc95c7
    namespace: patched-volume-not-mounted-wq9qvp
    uid: d390b747-9ac5-4812-8d33-f2cc35f7094e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-wq9qvp
    resourceVersion: "5467"
    uid: 7086c2a2-d7df-4156-b780-19731ff4130c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: volume-not-mounted.18f4756cae6debcb
    namespace: patched-volume-not-mounted-wq9qvp
    uid: 4d8c2265-706c-4e46-8cd2-4097637d84ec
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
  firstTimestamp: "2026-12-25T09:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-wq9qvp
    resourceVersion: "5467"
    uid: 7086c2a2-d7df-4156-b780-19731ff4130c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:20Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:20Z"
    name: volume-not-mounted.18f4756cb16f5fb7
    namespace: patched-volume-not-mounted-wq9qvp
    uid: 9e2e38bf-6388-4f77-8067-04c856799e3e
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-wq9qvp
    resourceVersion: "5467"
    uid: 7086c2a2-d7df-4156-b780-19731ff4130c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:21Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:21Z"
    name: volume-not-mounted.18f4756cc07806bd
    namespace: patched-volume-not-mounted-wq9qvp
    uid: d02b3341-162e-495e-a9f7-5f767131acfb
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
