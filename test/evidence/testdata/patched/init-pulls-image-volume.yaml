apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    generation: 1
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: a5239b99-4560-4c95-b906-65bf728337d1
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
        name: kube-api-access-66s74
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - command:
      - "true"
      image: registry.test/late/model:1.36
      imagePullPolicy: IfNotPresent
      name: fetch
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-66s74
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
    - image:
        pullPolicy: Never
        reference: registry.test/late/model:1.36
      name: model
    - name: kube-api-access-66s74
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
      lastTransitionTime: "2026-12-26T10:31:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:30Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:31Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:31Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://30a4de12e71f81c82c0f6e739511bdd0c57bae8db61efa0cacfea434d90ee2c5
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:31:31Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/model
        name: model
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-66s74
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    initContainerStatuses:
    - containerID: containerd://f41c0270d9a9654eca0b271e33f40e892a24c7e76157b20490325efeaecda981
      image: registry.test/late/model:1.36
      imageID: registry.test/late/model@sha256:2b3038a56a498937cd059ab225026c0c838a584d9df8b71d7e043e5a45131180
      lastState: {}
      name: fetch
      ready: true
      resources: {}
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://f41c0270d9a9654eca0b271e33f40e892a24c7e76157b20490325efeaecda981
          exitCode: 0
          finishedAt: "2026-12-26T10:31:29Z"
          reason: Completed
          startedAt: "2026-12-26T10:31:29Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-66s74
        readOnly: true
        recursiveReadOnly: Disabled
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.33
    podIPs:
    - ip: 10.244.1.33
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2693"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: Successfully assigned patched-init-pulls-image-volume-7hxnmh/init-pulls-image-volume
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: init-pulls-image-volume.18f4c71e4c46fecf
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: 18e5807a-654b-4501-bb34-57013e9ba8e9
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: Container image "registry.test/late/model:1.36" is not present with pull
    policy of Never
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: init-pulls-image-volume.18f4c71edd92a624
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: 68369f26-422e-42ef-86a4-cc2f08228bee
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{fetch}
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:26Z"
  message: Pulling image "registry.test/late/model:1.36"
  metadata:
    creationTimestamp: "2026-12-26T10:31:26Z"
    name: init-pulls-image-volume.18f4c71ede8ffac5
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: dc816b10-84e8-4941-bbe8-67acf19e1635
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{fetch}
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:29Z"
  message: 'Successfully pulled image "registry.test/late/model:1.36" in 3.073s (3.073s
    including waiting). Image size: 2126235 bytes.'
  metadata:
    creationTimestamp: "2026-12-26T10:31:29Z"
    name: init-pulls-image-volume.18f4c71f95bf9476
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: 5d6f0286-7e0d-4104-b5fe-0103613b0f03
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
  firstTimestamp: "2026-12-26T10:31:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{fetch}
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:29Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:29Z"
    name: init-pulls-image-volume.18f4c71f9a95bf12
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: e34f4b6a-7998-464e-a479-a58b38db3c13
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
  firstTimestamp: "2026-12-26T10:31:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.initContainers{fetch}
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:29Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:29Z"
    name: init-pulls-image-volume.18f4c71fa3edf4ee
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: 84208d7e-907a-4a90-be32-ae44a9abcacc
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:30Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:30Z"
  message: Container image "registry.test/late/model:1.36" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:31Z"
    name: init-pulls-image-volume.18f4c71fe2b03ee7
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: ba0bda0c-6c1d-4585-b7d0-0e22dfd79780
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
  firstTimestamp: "2026-12-26T10:31:30Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:30Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:31Z"
    name: init-pulls-image-volume.18f4c71fe2c43b84
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: e646ffb6-bfa4-4fe7-9a5f-6b7d0393d60d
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
  firstTimestamp: "2026-12-26T10:31:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:31Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:31Z"
    name: init-pulls-image-volume.18f4c71fe73d7614
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: 37a1ef77-c2b4-473c-81d1-6219aed8033a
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
  firstTimestamp: "2026-12-26T10:31:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: init-pulls-image-volume
    namespace: patched-init-pulls-image-volume-7hxnmh
    resourceVersion: "2696"
    uid: a5239b99-4560-4c95-b906-65bf728337d1
  kind: Event
  lastTimestamp: "2026-12-26T10:31:31Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:31Z"
    name: init-pulls-image-volume.18f4c71ff422b8b7
    namespace: patched-init-pulls-image-volume-7hxnmh
    uid: c44ec1ea-8582-4c74-a563-66a041e57508
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
