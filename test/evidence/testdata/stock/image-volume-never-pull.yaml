apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    generation: 1
    name: image-volume-never-pull
    namespace: stock-image-volume-never-pull-ddgbq5
    uid: 0a012b4c-576b-48cb-8622-fee89aa68dde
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
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2dsnt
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
    - image:
        pullPolicy: Never
        reference: model:absent
      name: model
    - name: kube-api-access-2dsnt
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
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:36Z"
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
          message: Container image "model:absent" is not present with pull policy
            of Never
          reason: ErrImageNeverPull
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2dsnt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.76
    podIPs:
    - ip: 10.244.0.76
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: stock-image-volume-never-pull-ddgbq5
    resourceVersion: "4096"
    uid: 0a012b4c-576b-48cb-8622-fee89aa68dde
  kind: Event
  lastTimestamp: "2026-12-25T09:33:36Z"
  message: Successfully assigned stock-image-volume-never-pull-ddgbq5/image-volume-never-pull
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: image-volume-never-pull.18f475624d5bf04f
    namespace: stock-image-volume-never-pull-ddgbq5
    uid: 1f633c9d-7445-49e5-98fd-14bb842a1ba4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: stock-image-volume-never-pull-ddgbq5
    resourceVersion: "4101"
    uid: 0a012b4c-576b-48cb-8622-fee89aa68dde
  kind: Event
  lastTimestamp: "2026-12-25T09:34:05Z"
  message: Container image "model:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-volume-never-pull.18f47562e3e52275
    namespace: stock-image-volume-never-pull-ddgbq5
    uid: 7582eabf-7f73-4e6a-97de-0d0c996e740e
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-never-pull
    namespace: stock-image-volume-never-pull-ddgbq5
    resourceVersion: "4101"
    uid: 0a012b4c-576b-48cb-8622-fee89aa68dde
  kind: Event
  lastTimestamp: "2026-12-25T09:34:05Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T09:33:38Z"
    name: image-volume-never-pull.18f47562e3f56ff4
    namespace: stock-image-volume-never-pull-ddgbq5
    uid: 8630aad1-e490-4584-a619-ccab29287ba1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
