apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    generation: 1
    name: secret-behind-init
    namespace: patched-secret-behind-init-cc64w8
    uid: 5b875693-54d6-4cdf-8b20-9823425533ff
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: generated
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n6629
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: prepare
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n6629
        readOnly: true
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
    - name: kube-api-access-n6629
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
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n6629
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    initContainerStatuses:
    - containerID: containerd://8a39ee21e4a4a954ead50a499d3457ac2542ff83be2bc7c86534fe0fd00caba8
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: prepare
      ready: false
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T09:34:35Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-n6629
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.96
    podIPs:
    - ip: 10.244.1.96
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
    name: secret-behind-init
    namespace: patched-secret-behind-init-cc64w8
    resourceVersion: "6042"
    uid: 5b875693-54d6-4cdf-8b20-9823425533ff
  kind: Event
  lastTimestamp: "2026-12-25T09:34:32Z"
  message: Successfully assigned patched-secret-behind-init-cc64w8/secret-behind-init
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: secret-behind-init.18f4756f740e1706
    namespace: patched-secret-behind-init-cc64w8
    uid: dce0f910-574c-4467-9bf6-bbc33e360443
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-cc64w8
    resourceVersion: "6043"
    uid: 5b875693-54d6-4cdf-8b20-9823425533ff
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: secret-behind-init.18f4756fdfe903ba
    namespace: patched-secret-behind-init-cc64w8
    uid: ea611386-3d82-4f06-b5cb-bfd08dc16552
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-cc64w8
    resourceVersion: "6043"
    uid: 5b875693-54d6-4cdf-8b20-9823425533ff
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-behind-init.18f4756ffea73d1f
    namespace: patched-secret-behind-init-cc64w8
    uid: 9bc2aa11-68d9-4806-82bb-db687fdc1ecb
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
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: patched-secret-behind-init-cc64w8
    resourceVersion: "6043"
    uid: 5b875693-54d6-4cdf-8b20-9823425533ff
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-behind-init.18f475701b784656
    namespace: patched-secret-behind-init-cc64w8
    uid: c95ee3ce-3e66-4044-a4f8-498f3b362fe7
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
