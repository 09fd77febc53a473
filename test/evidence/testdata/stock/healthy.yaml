apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: healthy
    namespace: stock-healthy-gts9px
    uid: deb63500-ac44-4174-b342-ca8397e36cfc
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
        name: kube-api-access-4bxg7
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
    - name: kube-api-access-4bxg7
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
      lastTransitionTime: "2026-12-25T09:33:35Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c31c69d35bd55523835c9c205d1b7ff41107b2e3cab531c0097c5d7333859b07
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
          startedAt: "2026-12-25T09:33:36Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4bxg7
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.63
    podIPs:
    - ip: 10.244.0.63
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: healthy
    namespace: stock-healthy-gts9px
    resourceVersion: "3953"
    uid: deb63500-ac44-4174-b342-ca8397e36cfc
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: Successfully assigned stock-healthy-gts9px/healthy to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: healthy.18f47561cee4fc46
    namespace: stock-healthy-gts9px
    uid: 5bbbb3b7-3ffa-41ed-986e-8735112391a3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-gts9px
    resourceVersion: "3961"
    uid: deb63500-ac44-4174-b342-ca8397e36cfc
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: healthy.18f475622222c902
    namespace: stock-healthy-gts9px
    uid: 7fd702bf-df5b-4679-933f-7ad0e2e12d13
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
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-gts9px
    resourceVersion: "3961"
    uid: deb63500-ac44-4174-b342-ca8397e36cfc
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: healthy.18f47562243fa3e4
    namespace: stock-healthy-gts9px
    uid: a7c3e7c9-99b4-4ca7-95ff-d6060d4b4562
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
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: healthy
    namespace: stock-healthy-gts9px
    resourceVersion: "3961"
    uid: deb63500-ac44-4174-b342-ca8397e36cfc
  kind: Event
  lastTimestamp: "2026-12-25T09:33:36Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: healthy.18f475625fb46844
    namespace: stock-healthy-gts9px
    uid: 30bf1509-c256-4efc-b8c1-0ba4d06ca722
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
