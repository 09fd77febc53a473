apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:12Z"
    generation: 1
    name: image-volume-never-pull
    namespace: stock-image-volume-never-pull-v7sqqt
    uid: dcabd95e-2180-4135-976c-8e57e850e30e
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
        name: kube-api-access-29mzq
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
    - name: kube-api-access-29mzq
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
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:13Z"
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
        name: kube-api-access-29mzq
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.176
    podIPs:
    - ip: 10.244.0.176
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: stock-image-volume-never-pull-v7sqqt
    resourceVersion: "35946"
    uid: dcabd95e-2180-4135-976c-8e57e850e30e
  kind: Event
  lastTimestamp: "2026-12-25T08:34:13Z"
  message: Successfully assigned stock-image-volume-never-pull-v7sqqt/image-volume-never-pull
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:13Z"
    name: image-volume-never-pull.18f47224a97d2e73
    namespace: stock-image-volume-never-pull-v7sqqt
    uid: 7b6ce8bd-667a-4300-add2-ad5e8363eddc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-volume-never-pull
    namespace: stock-image-volume-never-pull-v7sqqt
    resourceVersion: "35949"
    uid: dcabd95e-2180-4135-976c-8e57e850e30e
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: Container image "model:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: image-volume-never-pull.18f4722505be8122
    namespace: stock-image-volume-never-pull-v7sqqt
    uid: 5f13e296-0ff1-4000-a91f-b64f6d65550c
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-volume-never-pull
    namespace: stock-image-volume-never-pull-v7sqqt
    resourceVersion: "35949"
    uid: dcabd95e-2180-4135-976c-8e57e850e30e
  kind: Event
  lastTimestamp: "2026-12-25T08:34:54Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T08:34:15Z"
    name: image-volume-never-pull.18f4722505bf2bb3
    namespace: stock-image-volume-never-pull-v7sqqt
    uid: 54cfe552-b186-4b02-912e-469ec4040735
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
