apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:53Z"
    generation: 1
    name: image-private
    namespace: patched-image-private-rmh6vp
    uid: 8a686231-3293-48a7-ab78-75fdd9684e62
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: registry.test/private/busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-s8gtc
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
    - name: kube-api-access-s8gtc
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
      lastTransitionTime: "2026-12-25T08:11:57Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:54Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.test/private/busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'failed to pull and unpack image "registry.test/private/busybox:1.36":
            failed to resolve reference "registry.test/private/busybox:1.36": pull
            access denied, repository does not exist or may require authorization:
            authorization failed: no basic auth credentials'
          reason: ErrImagePull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-s8gtc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.203
    podIPs:
    - ip: 10.244.2.203
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:54Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:54Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-private
    namespace: patched-image-private-rmh6vp
    resourceVersion: "14194"
    uid: 8a686231-3293-48a7-ab78-75fdd9684e62
  kind: Event
  lastTimestamp: "2026-12-25T08:11:54Z"
  message: Successfully assigned patched-image-private-rmh6vp/image-private to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:56Z"
    name: image-private.18f470ed13182325
    namespace: patched-image-private-rmh6vp
    uid: 1de3590d-4228-4a73-bf1b-cea38dfd6a07
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-rmh6vp
    resourceVersion: "14197"
    uid: 8a686231-3293-48a7-ab78-75fdd9684e62
  kind: Event
  lastTimestamp: "2026-12-25T08:12:43Z"
  message: Pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:12:16Z"
    name: image-private.18f470edb9381af2
    namespace: patched-image-private-rmh6vp
    uid: 95f18511-0000-48f4-8024-e1ec52cd1b47
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-rmh6vp
    resourceVersion: "14197"
    uid: 8a686231-3293-48a7-ab78-75fdd9684e62
  kind: Event
  lastTimestamp: "2026-12-25T08:12:43Z"
  message: 'Failed to pull image "registry.test/private/busybox:1.36": failed to pull
    and unpack image "registry.test/private/busybox:1.36": failed to resolve reference
    "registry.test/private/busybox:1.36": pull access denied, repository does not
    exist or may require authorization: authorization failed: no basic auth credentials'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-private.18f470edc1776fbc
    namespace: patched-image-private-rmh6vp
    uid: 138df4d9-766f-4bd9-a292-4375c2b20deb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-rmh6vp
    resourceVersion: "14197"
    uid: 8a686231-3293-48a7-ab78-75fdd9684e62
  kind: Event
  lastTimestamp: "2026-12-25T08:12:43Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-private.18f470edc18fee07
    namespace: patched-image-private-rmh6vp
    uid: eaab68b9-5924-49fa-bca9-22756b655e89
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-rmh6vp
    resourceVersion: "14197"
    uid: 8a686231-3293-48a7-ab78-75fdd9684e62
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: Back-off pulling image "registry.test/private/busybox:1.36"
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-private.18f470edce1e2132
    namespace: patched-image-private-rmh6vp
    uid: fa736f66-7ba0-4af2-a23b-6e22937e3d0a
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:57Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-private
    namespace: patched-image-private-rmh6vp
    resourceVersion: "14197"
    uid: 8a686231-3293-48a7-ab78-75fdd9684e62
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T08:12:17Z"
    name: image-private.18f470edce208bf8
    namespace: patched-image-private-rmh6vp
    uid: c48e921b-0ffb-4d0c-8a5e-6c038be4213c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
