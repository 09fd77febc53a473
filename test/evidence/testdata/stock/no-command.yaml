apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:38Z"
    generation: 1
    name: no-command
    namespace: stock-no-command-sxkcw2
    uid: 087471e5-f35f-4fce-aeed-fedd401d763d
  spec:
    containers:
    - image: podstartup.test/no-command:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dqhzg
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
    - name: kube-api-access-dqhzg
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
      lastTransitionTime: "2026-12-25T08:10:55Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:38Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:38Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:38Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: podstartup.test/no-command:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to generate container "8f49f3535682d0909f15ffa10fce605ee1127e4ad6c24ea8762048313d00ab86"
            spec: failed to apply OCI options: no command specified'
          reason: CreateContainerError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dqhzg
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.144
    podIPs:
    - ip: 10.244.0.144
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:38Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: no-command
    namespace: stock-no-command-sxkcw2
    resourceVersion: "12548"
    uid: 087471e5-f35f-4fce-aeed-fedd401d763d
  kind: Event
  lastTimestamp: "2026-12-25T08:10:38Z"
  message: Successfully assigned stock-no-command-sxkcw2/no-command to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:38Z"
    name: no-command.18f470db5089fc1c
    namespace: stock-no-command-sxkcw2
    uid: b0f789c3-8cf4-426a-b800-651764584692
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-sxkcw2
    resourceVersion: "12556"
    uid: 087471e5-f35f-4fce-aeed-fedd401d763d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: Container image "podstartup.test/no-command:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: no-command.18f470df3cb5580c
    namespace: stock-no-command-sxkcw2
    uid: 3226bbdc-38dc-4a58-a9b7-7682beb5879e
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-sxkcw2
    resourceVersion: "12556"
    uid: 087471e5-f35f-4fce-aeed-fedd401d763d
  kind: Event
  lastTimestamp: "2026-12-25T08:10:55Z"
  message: 'Error: failed to generate container "7d3efb6d63d27739c22d3e913b9a09d28f06ecf10ec908476d0023353eb75c95"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:10:56Z"
    name: no-command.18f470df3ef1eb18
    namespace: stock-no-command-sxkcw2
    uid: 1586b1d5-7065-448c-8052-a5729f50d111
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
  firstTimestamp: "2026-12-25T08:10:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-sxkcw2
    resourceVersion: "12556"
    uid: 087471e5-f35f-4fce-aeed-fedd401d763d
  kind: Event
  lastTimestamp: "2026-12-25T08:10:57Z"
  message: 'Error: failed to generate container "32cc2318964b4f3d7edc2bd06e42a46f609c982a0ca494b1a362aa6d344b7348"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: no-command.18f470dfa9fbd5aa
    namespace: stock-no-command-sxkcw2
    uid: 76edbd67-b673-42a8-bba5-f4aa33fa4578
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
  firstTimestamp: "2026-12-25T08:11:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-sxkcw2
    resourceVersion: "12556"
    uid: 087471e5-f35f-4fce-aeed-fedd401d763d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:11Z"
  message: 'Error: failed to generate container "c0398da15dfeb8078383a5ea0fe914e898049c4e4d55990077319def3f89b852"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:11:11Z"
    name: no-command.18f470e2f65a8438
    namespace: stock-no-command-sxkcw2
    uid: b99a8177-fa15-404b-bc3c-125e651464ec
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
  firstTimestamp: "2026-12-25T08:11:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-sxkcw2
    resourceVersion: "12556"
    uid: 087471e5-f35f-4fce-aeed-fedd401d763d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:23Z"
  message: 'Error: failed to generate container "8f49f3535682d0909f15ffa10fce605ee1127e4ad6c24ea8762048313d00ab86"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:11:23Z"
    name: no-command.18f470e5c2f41cf6
    namespace: stock-no-command-sxkcw2
    uid: 2ee0d012-a174-4eca-9784-f27a215d02ff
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
  firstTimestamp: "2026-12-25T08:11:34Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: no-command
    namespace: stock-no-command-sxkcw2
    resourceVersion: "12556"
    uid: 087471e5-f35f-4fce-aeed-fedd401d763d
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: 'Error: failed to generate container "cf61265c04bf6620dd16821a89a972968bd711fe395ceb295ee24891982728f7"
    spec: failed to apply OCI options: no command specified'
  metadata:
    creationTimestamp: "2026-12-25T08:11:34Z"
    name: no-command.18f470e85496ab0d
    namespace: stock-no-command-sxkcw2
    uid: bbc360e8-a2bb-4edb-b973-24f4a08190bf
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
