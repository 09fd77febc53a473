apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    generation: 1
    name: secret-behind-init
    namespace: stock-secret-behind-init-2flqfx
    uid: bdb6e535-7ac6-43a5-ba90-a9cffeb692e3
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
        name: kube-api-access-7s6t6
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
        name: kube-api-access-7s6t6
        readOnly: true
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
    - name: kube-api-access-7s6t6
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
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:41Z"
      message: 'containers with incomplete status: [prepare]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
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
          reason: PodInitializing
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7s6t6
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    initContainerStatuses:
    - containerID: containerd://01c3ea349b956fdf7c0eabfafec0cf75440b8aa512894b84e0c3e7a2049c704f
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
          startedAt: "2026-12-25T09:33:43Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7s6t6
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.96
    podIPs:
    - ip: 10.244.0.96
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
    name: secret-behind-init
    namespace: stock-secret-behind-init-2flqfx
    resourceVersion: "4487"
    uid: bdb6e535-7ac6-43a5-ba90-a9cffeb692e3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:41Z"
  message: Successfully assigned stock-secret-behind-init-2flqfx/secret-behind-init
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:41Z"
    name: secret-behind-init.18f4756380310e54
    namespace: stock-secret-behind-init-2flqfx
    uid: 46daa888-dc13-4575-a0e6-fc01ac72689f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: stock-secret-behind-init-2flqfx
    resourceVersion: "4491"
    uid: bdb6e535-7ac6-43a5-ba90-a9cffeb692e3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-behind-init.18f47563f068aec5
    namespace: stock-secret-behind-init-2flqfx
    uid: cb743416-b590-4dfb-b6b8-a5c333768a30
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
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: stock-secret-behind-init-2flqfx
    resourceVersion: "4491"
    uid: bdb6e535-7ac6-43a5-ba90-a9cffeb692e3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-behind-init.18f47563f16ba942
    namespace: stock-secret-behind-init-2flqfx
    uid: a0596cdf-8cc6-4ded-8000-b2e783599eb1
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
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{prepare}
    kind: Pod
    name: secret-behind-init
    namespace: stock-secret-behind-init-2flqfx
    resourceVersion: "4491"
    uid: bdb6e535-7ac6-43a5-ba90-a9cffeb692e3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: secret-behind-init.18f47563ffda53f3
    namespace: stock-secret-behind-init-2flqfx
    uid: bd20f011-b53d-411e-8fd0-4d18218a695f
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
