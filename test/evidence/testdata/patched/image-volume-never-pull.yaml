apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:25Z"
    generation: 1
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-rqb79x
    uid: 481cb0c5-9c37-414e-9200-fd50c87a027e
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
        name: kube-api-access-z8ffn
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
    - image:
        pullPolicy: Never
        reference: model:absent
      name: model
    - name: kube-api-access-z8ffn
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
      lastTransitionTime: "2026-12-25T09:34:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:25Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:25Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:26Z"
      message: volume "model" needs image "model:absent", which is not available on
        the node, and its pull policy is Never
      observedGeneration: 1
      reason: ImageNotPresent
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
          message: Container image "model:absent" is not present with pull policy
            of Never
          reason: ErrImageNeverPull
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-z8ffn
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.75
    podIPs:
    - ip: 10.244.1.75
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:25Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-rqb79x
    resourceVersion: "5640"
    uid: 481cb0c5-9c37-414e-9200-fd50c87a027e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:25Z"
  message: Successfully assigned patched-image-volume-never-pull-rqb79x/image-volume-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:25Z"
    name: image-volume-never-pull.18f4756db7e5e535
    namespace: patched-image-volume-never-pull-rqb79x
    uid: bf1fa2fd-9400-4989-b4ed-1b2feaff9c08
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-rqb79x
    resourceVersion: "5643"
    uid: 481cb0c5-9c37-414e-9200-fd50c87a027e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:26Z"
  message: 'ImageNotPresent: volume "model" needs image "model:absent", which is not
    available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T09:34:26Z"
    name: image-volume-never-pull.18f4756dfd4af5bd
    namespace: patched-image-volume-never-pull-rqb79x
    uid: bd46585a-4120-4779-969c-864de5a63dbb
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-rqb79x
    resourceVersion: "5643"
    uid: 481cb0c5-9c37-414e-9200-fd50c87a027e
  kind: Event
  lastTimestamp: "2026-12-25T09:35:04Z"
  message: Container image "model:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-volume-never-pull.18f4756dfd464781
    namespace: patched-image-volume-never-pull-rqb79x
    uid: dfc5b2f0-f180-463d-9a74-a87c9d1116d9
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-rqb79x
    resourceVersion: "5643"
    uid: 481cb0c5-9c37-414e-9200-fd50c87a027e
  kind: Event
  lastTimestamp: "2026-12-25T09:35:04Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T09:34:30Z"
    name: image-volume-never-pull.18f4756dfd4c2280
    namespace: patched-image-volume-never-pull-rqb79x
    uid: d5426f87-35b1-46f2-ae1d-49200bf3a813
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
