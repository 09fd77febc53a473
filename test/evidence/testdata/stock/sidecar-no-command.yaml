apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    generation: 1
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-p6zzpw
    uid: befeca10-7b16-4559-b3aa-fe006d41a983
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
        name: kube-api-access-2r2kw
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: podstartup.test/no-command:1
      imagePullPolicy: IfNotPresent
      name: proxy
      resources: {}
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2r2kw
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
    - name: kube-api-access-2r2kw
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
      lastTransitionTime: "2026-12-25T09:33:47Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with incomplete status: [proxy]'
      observedGeneration: 1
      reason: ContainersNotInitialized
      status: "False"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [proxy main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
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
        name: kube-api-access-2r2kw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    initContainerStatuses:
    - image: podstartup.test/no-command:1
      imageID: ""
      lastState: {}
      name: proxy
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to generate container "290f3d4eb686872166ca05d935b7920273646ed841c2566e0a480ab2caadcfb4"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2r2kw
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.107
    podIPs:
    - ip: 10.244.0.107
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-p6zzpw
    resourceVersion: "4721"
    uid: befeca10-7b16-4559-b3aa-fe006d41a983
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: Successfully assigned stock-sidecar-no-command-p6zzpw/sidecar-no-command
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: sidecar-no-command.18f475643f530f38
    namespace: stock-sidecar-no-command-p6zzpw
    uid: 95b2f35b-99bd-4c7f-aaf9-3a69d0e6c9f7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-p6zzpw
    resourceVersion: "4723"
    uid: befeca10-7b16-4559-b3aa-fe006d41a983
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sidecar-no-command.18f47564d4fb609c
    namespace: stock-sidecar-no-command-p6zzpw
    uid: bfc08e84-34be-4866-ad90-160e2d926074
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
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-p6zzpw
    resourceVersion: "4723"
    uid: befeca10-7b16-4559-b3aa-fe006d41a983
  kind: Event
  lastTimestamp: "2026-12-25T09:33:47Z"
  message: 'Error: failed to generate container "ef9a2f9129d2901358f0d71abeee1b292f07f7a95ed71f79e5e3cec682179836"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sidecar-no-command.18f47564d840895e
    namespace: stock-sidecar-no-command-p6zzpw
    uid: d4838975-e277-44bd-99d6-c5569481b178
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-p6zzpw
    resourceVersion: "4723"
    uid: befeca10-7b16-4559-b3aa-fe006d41a983
  kind: Event
  lastTimestamp: "2026-12-25T09:33:48Z"
  message: 'Error: failed to generate container "1b6350c63cd1907c67b1e0d31c675c2018998bd37463692652c4ba348b92861f"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sidecar-no-command.18f475651bae7527
    namespace: stock-sidecar-no-command-p6zzpw
    uid: 1eaaeaae-447c-44a0-8b3b-4221c3dbe90b
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:03Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-p6zzpw
    resourceVersion: "4723"
    uid: befeca10-7b16-4559-b3aa-fe006d41a983
  kind: Event
  lastTimestamp: "2026-12-25T09:34:03Z"
  message: 'Error: failed to generate container "290f3d4eb686872166ca05d935b7920273646ed841c2566e0a480ab2caadcfb4"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:03Z"
    name: sidecar-no-command.18f47568a74cf45e
    namespace: stock-sidecar-no-command-p6zzpw
    uid: 3fdcba3e-35f1-4240-9245-a20edc5ee408
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{proxy}
    kind: Pod
    name: sidecar-no-command
    namespace: stock-sidecar-no-command-p6zzpw
    resourceVersion: "4723"
    uid: befeca10-7b16-4559-b3aa-fe006d41a983
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'Error: failed to generate container "b6d332943235df6718a6c2badd740b4c6bf04477011f94944d02e89fe37407d7"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T09:34:15Z"
    name: sidecar-no-command.18f4756b727e7ff5
    namespace: stock-sidecar-no-command-p6zzpw
    uid: 6597b510-dab2-40a4-8fa7-8f89350b11af
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
