apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    generation: 1
    name: sibling-healthy
    namespace: patched-sibling-healthy-zzkhlt
    uid: d33ed561-e774-40a2-94ea-d7a1a2e2e0c7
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
        name: kube-api-access-mq87j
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
        name: kube-api-access-mq87j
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
    - name: kube-api-access-mq87j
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
      lastTransitionTime: "2026-12-25T09:34:36Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      message: container "main" needs Secret "mail", which does not exist
      observedGeneration: 1
      reason: SecretNotFound
      status: "True"
      type: FailedToStartup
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
        name: kube-api-access-mq87j
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://6eb75153732aaaf47266df611c06f71d111fa2427f8fb1fea5e439148c8099c2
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
          startedAt: "2026-12-25T09:34:37Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mq87j
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.101
    podIPs:
    - ip: 10.244.1.101
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-zzkhlt
    resourceVersion: "6208"
    uid: d33ed561-e774-40a2-94ea-d7a1a2e2e0c7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:35Z"
  message: Successfully assigned patched-sibling-healthy-zzkhlt/sibling-healthy to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: sibling-healthy.18f475701f7345b6
    namespace: patched-sibling-healthy-zzkhlt
    uid: f07bc2dc-eaba-4a1f-8179-f41ea5e87ed7
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-zzkhlt
    resourceVersion: "6210"
    uid: d33ed561-e774-40a2-94ea-d7a1a2e2e0c7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:36Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: sibling-healthy.18f47570490e5134
    namespace: patched-sibling-healthy-zzkhlt
    uid: 9675adf1-7772-4aea-8806-3c0268b53ecf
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
  firstTimestamp: "2026-12-25T09:34:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-zzkhlt
    resourceVersion: "6210"
    uid: d33ed561-e774-40a2-94ea-d7a1a2e2e0c7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:36Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:36Z"
    name: sibling-healthy.18f475704b415d9c
    namespace: patched-sibling-healthy-zzkhlt
    uid: b3b40137-9659-44e2-bc9e-ff21c9f1f87e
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
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-zzkhlt
    resourceVersion: "6210"
    uid: d33ed561-e774-40a2-94ea-d7a1a2e2e0c7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: 'SecretNotFound: container "main" needs Secret "mail", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sibling-healthy.18f475707671f1d3
    namespace: patched-sibling-healthy-zzkhlt
    uid: 2dbf01b6-6740-4f6d-8eac-402ab163f6db
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-zzkhlt
    resourceVersion: "6210"
    uid: d33ed561-e774-40a2-94ea-d7a1a2e2e0c7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sibling-healthy.18f4757076516080
    namespace: patched-sibling-healthy-zzkhlt
    uid: 6be1bbdc-873a-4285-90ac-5f22dfc93da8
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-zzkhlt
    resourceVersion: "6210"
    uid: d33ed561-e774-40a2-94ea-d7a1a2e2e0c7
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sibling-healthy.18f47570766d9b07
    namespace: patched-sibling-healthy-zzkhlt
    uid: c5c5a0d2-1b77-4f8a-b1bd-9ac8d9ef8562
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-zzkhlt
    resourceVersion: "6210"
    uid: d33ed561-e774-40a2-94ea-d7a1a2e2e0c7
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: 'Error: secret "mail" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sibling-healthy.18f4757076728f2b
    namespace: patched-sibling-healthy-zzkhlt
    uid: 894c551f-acc6-483d-a5bd-29c3494dff25
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
