apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:18Z"
    generation: 1
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-92rf7m
    uid: a4cf814c-236f-425f-ae12-35e00360ffdc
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
        name: kube-api-access-mtjwt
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
    - name: kube-api-access-mtjwt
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
      lastTransitionTime: "2026-12-25T08:35:19Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:18Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:18Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:18Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:18Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:19Z"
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
        name: kube-api-access-mtjwt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.210
    podIPs:
    - ip: 10.244.2.210
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:18Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:18Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-92rf7m
    resourceVersion: "37595"
    uid: a4cf814c-236f-425f-ae12-35e00360ffdc
  kind: Event
  lastTimestamp: "2026-12-25T08:35:18Z"
  message: Successfully assigned patched-image-volume-never-pull-92rf7m/image-volume-never-pull
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:18Z"
    name: image-volume-never-pull.18f47233e841ec53
    namespace: patched-image-volume-never-pull-92rf7m
    uid: dd586965-ca88-4abd-b96a-252a9a2dc25a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-92rf7m
    resourceVersion: "37598"
    uid: a4cf814c-236f-425f-ae12-35e00360ffdc
  kind: Event
  lastTimestamp: "2026-12-25T08:35:19Z"
  message: 'ImageNotPresent: volume "model" needs image "model:absent", which is not
    available on the node, and its pull policy is Never'
  metadata:
    creationTimestamp: "2026-12-25T08:35:19Z"
    name: image-volume-never-pull.18f4723428e9f45d
    namespace: patched-image-volume-never-pull-92rf7m
    uid: 5bf73a32-afca-4d32-8d9b-ebb7414c811e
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
  firstTimestamp: "2026-12-25T08:35:19Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-92rf7m
    resourceVersion: "37598"
    uid: a4cf814c-236f-425f-ae12-35e00360ffdc
  kind: Event
  lastTimestamp: "2026-12-25T08:35:57Z"
  message: Container image "model:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    name: image-volume-never-pull.18f4723428c88b18
    namespace: patched-image-volume-never-pull-92rf7m
    uid: 68434cf2-819b-4422-83f7-8bb6d4b30f1d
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
  firstTimestamp: "2026-12-25T08:35:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-never-pull
    namespace: patched-image-volume-never-pull-92rf7m
    resourceVersion: "37598"
    uid: a4cf814c-236f-425f-ae12-35e00360ffdc
  kind: Event
  lastTimestamp: "2026-12-25T08:35:57Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T08:35:26Z"
    name: image-volume-never-pull.18f4723428f3c003
    namespace: patched-image-volume-never-pull-92rf7m
    uid: a5a05a26-c2a6-4415-bf82-bb7e93d4e255
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
