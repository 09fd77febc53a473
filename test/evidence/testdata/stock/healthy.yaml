apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:33Z"
    generation: 1
    name: healthy
    namespace: stock-healthy-c6c7mg
    uid: be700df5-2d5c-4835-ae8e-954f789870bd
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
        name: kube-api-access-69ffh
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
    - name: kube-api-access-69ffh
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
      lastTransitionTime: "2026-12-25T08:10:46Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:54Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:54Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:34Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1f1089a207adf2ebbb19955dbd7b19ca73d98dd0de259e0d3437774ee4986b66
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
          startedAt: "2026-12-25T08:10:54Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-69ffh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.132
    podIPs:
    - ip: 10.244.0.132
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: stock-healthy-c6c7mg
    resourceVersion: "12397"
    uid: be700df5-2d5c-4835-ae8e-954f789870bd
  kind: Event
  lastTimestamp: "2026-12-25T08:10:34Z"
  message: Successfully assigned stock-healthy-c6c7mg/healthy to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    name: healthy.18f470da76dc5513
    namespace: stock-healthy-c6c7mg
    uid: 483c6d25-b2be-4736-aa1f-a373b7a1e9ee
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-c6c7mg
    resourceVersion: "12406"
    uid: be700df5-2d5c-4835-ae8e-954f789870bd
  kind: Event
  lastTimestamp: "2026-12-25T08:10:46Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: healthy.18f470dd217575fd
    namespace: stock-healthy-c6c7mg
    uid: a8abbd89-27c1-44b4-8744-1413376b336b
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
  firstTimestamp: "2026-12-25T08:10:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-c6c7mg
    resourceVersion: "12406"
    uid: be700df5-2d5c-4835-ae8e-954f789870bd
  kind: Event
  lastTimestamp: "2026-12-25T08:10:46Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: healthy.18f470dd2d80b0b1
    namespace: stock-healthy-c6c7mg
    uid: 2d7118fa-6a58-4d64-9254-a7b56b12fc9b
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
  firstTimestamp: "2026-12-25T08:10:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-c6c7mg
    resourceVersion: "12406"
    uid: be700df5-2d5c-4835-ae8e-954f789870bd
  kind: Event
  lastTimestamp: "2026-12-25T08:10:54Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: healthy.18f470df200cb520
    namespace: stock-healthy-c6c7mg
    uid: fc9e7e10-d110-46e2-96d6-3dcd59ee43a5
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
