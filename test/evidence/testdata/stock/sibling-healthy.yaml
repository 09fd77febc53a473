apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    generation: 1
    name: sibling-healthy
    namespace: stock-sibling-healthy-vbwckc
    uid: 113abb52-28a3-4e66-9d07-3cec0020228b
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v62sv
        readOnly: true
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: mail
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v62sv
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
    - name: kube-api-access-v62sv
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
      lastTransitionTime: "2026-12-25T08:34:25Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:22Z"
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
          message: secret "mail" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v62sv
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://d97a3d7c511e814cccff1ae443cd8045050e0041ff1a0dc3196fedf4ad9934a4
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: web
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:34:27Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-v62sv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.204
    podIPs:
    - ip: 10.244.0.204
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:22Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:22Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-vbwckc
    resourceVersion: "36538"
    uid: 113abb52-28a3-4e66-9d07-3cec0020228b
  kind: Event
  lastTimestamp: "2026-12-25T08:34:22Z"
  message: Successfully assigned stock-sibling-healthy-vbwckc/sibling-healthy to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:22Z"
    name: sibling-healthy.18f47226fafbcae2
    namespace: stock-sibling-healthy-vbwckc
    uid: dc5b52c1-2062-4870-a383-9225402875eb
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-vbwckc
    resourceVersion: "36540"
    uid: 113abb52-28a3-4e66-9d07-3cec0020228b
  kind: Event
  lastTimestamp: "2026-12-25T08:34:25Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: sibling-healthy.18f472279ab34db5
    namespace: stock-sibling-healthy-vbwckc
    uid: 8d86ca69-2e42-4e51-9852-563d7cc829fa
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
  firstTimestamp: "2026-12-25T08:34:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-vbwckc
    resourceVersion: "36540"
    uid: 113abb52-28a3-4e66-9d07-3cec0020228b
  kind: Event
  lastTimestamp: "2026-12-25T08:34:25Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:27Z"
    name: sibling-healthy.18f47227a2c43343
    namespace: stock-sibling-healthy-vbwckc
    uid: be8ce94d-4a54-4d5b-b29d-a789da53d499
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
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-vbwckc
    resourceVersion: "36540"
    uid: 113abb52-28a3-4e66-9d07-3cec0020228b
  kind: Event
  lastTimestamp: "2026-12-25T08:34:27Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sibling-healthy.18f472280aa7419b
    namespace: stock-sibling-healthy-vbwckc
    uid: 403b25c9-7599-436c-96fe-17ea41d0c750
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-vbwckc
    resourceVersion: "36540"
    uid: 113abb52-28a3-4e66-9d07-3cec0020228b
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sibling-healthy.18f472280e802d39
    namespace: stock-sibling-healthy-vbwckc
    uid: c2112ef4-77dc-4437-8486-be21aa21b44e
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-vbwckc
    resourceVersion: "36540"
    uid: 113abb52-28a3-4e66-9d07-3cec0020228b
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: 'Error: secret "mail" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sibling-healthy.18f472280e8532f8
    namespace: stock-sibling-healthy-vbwckc
    uid: 1c09e54d-2c72-4947-93bf-0396c4189cb9
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
