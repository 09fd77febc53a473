apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:32Z"
    generation: 1
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-h9fcj2
    uid: 9897d93f-9229-4d2b-9674-659e2158abbc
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
        name: kube-api-access-6578k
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
    - name: unused
      secret:
        defaultMode: 420
        secretName: absent
    - name: kube-api-access-6578k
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
      lastTransitionTime: "2026-12-25T08:10:51Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:33Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:59Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:59Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:32Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4a797afd373a1442d1f72c6057390f28d7915596b08a8bfb84b88fcb379cd627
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
          startedAt: "2026-12-25T08:10:58Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6578k
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.128
    podIPs:
    - ip: 10.244.0.128
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:33Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-h9fcj2
    resourceVersion: "12343"
    uid: 9897d93f-9229-4d2b-9674-659e2158abbc
  kind: Event
  lastTimestamp: "2026-12-25T08:10:33Z"
  message: Successfully assigned stock-volume-not-mounted-h9fcj2/volume-not-mounted
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:33Z"
    name: volume-not-mounted.18f470da1826cc0a
    namespace: stock-volume-not-mounted-h9fcj2
    uid: de13ecd2-5ad4-4a23-9336-13f1ce9c745e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-h9fcj2
    resourceVersion: "12359"
    uid: 9897d93f-9229-4d2b-9674-659e2158abbc
  kind: Event
  lastTimestamp: "2026-12-25T08:10:51Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: volume-not-mounted.18f470de6914d8cb
    namespace: stock-volume-not-mounted-h9fcj2
    uid: 8b4ac89c-465a-4854-ae2b-92ebadba678d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:52Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-h9fcj2
    resourceVersion: "12359"
    uid: 9897d93f-9229-4d2b-9674-659e2158abbc
  kind: Event
  lastTimestamp: "2026-12-25T08:10:52Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:54Z"
    name: volume-not-mounted.18f470de9967e580
    namespace: stock-volume-not-mounted-h9fcj2
    uid: a1664ca5-f12e-4944-9f39-95be6081e1fe
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-h9fcj2
    resourceVersion: "12359"
    uid: 9897d93f-9229-4d2b-9674-659e2158abbc
  kind: Event
  lastTimestamp: "2026-12-25T08:10:58Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: volume-not-mounted.18f470e0034bf2eb
    namespace: stock-volume-not-mounted-h9fcj2
    uid: 11374058-0eb2-4246-9a2a-c68e9623228b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
