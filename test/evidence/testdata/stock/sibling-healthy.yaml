apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:47Z"
    generation: 1
    name: sibling-healthy
    namespace: stock-sibling-healthy-j67fdk
    uid: 53303f5d-1db0-4f5e-8cb4-8fb619bdf928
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
        name: kube-api-access-hcrrh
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
        name: kube-api-access-hcrrh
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
    - name: kube-api-access-hcrrh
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
      lastTransitionTime: "2026-12-25T08:10:58Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:48Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:48Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:48Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:48Z"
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
          message: secret "mail" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hcrrh
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://86c46c17cc609b8a1f888031e114c957dfc12c31ebcf73858a8506ff779b97ee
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
          startedAt: "2026-12-25T08:10:59Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hcrrh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.166
    podIPs:
    - ip: 10.244.0.166
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:48Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:48Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-j67fdk
    resourceVersion: "12822"
    uid: 53303f5d-1db0-4f5e-8cb4-8fb619bdf928
  kind: Event
  lastTimestamp: "2026-12-25T08:10:48Z"
  message: Successfully assigned stock-sibling-healthy-j67fdk/sibling-healthy to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:48Z"
    name: sibling-healthy.18f470dd96156b41
    namespace: stock-sibling-healthy-j67fdk
    uid: 1f8ca08e-8124-4363-b869-2e220a06d96a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-j67fdk
    resourceVersion: "12833"
    uid: 53303f5d-1db0-4f5e-8cb4-8fb619bdf928
  kind: Event
  lastTimestamp: "2026-12-25T08:10:58Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: sibling-healthy.18f470e0044667a6
    namespace: stock-sibling-healthy-j67fdk
    uid: ad6d9134-0c2a-4f6b-a99b-7f0f35981584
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
  firstTimestamp: "2026-12-25T08:10:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-j67fdk
    resourceVersion: "12833"
    uid: 53303f5d-1db0-4f5e-8cb4-8fb619bdf928
  kind: Event
  lastTimestamp: "2026-12-25T08:10:59Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: sibling-healthy.18f470e01d496ce9
    namespace: stock-sibling-healthy-j67fdk
    uid: 562365a4-323b-4c19-816f-3ddc5d538e0a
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
  firstTimestamp: "2026-12-25T08:10:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-j67fdk
    resourceVersion: "12833"
    uid: 53303f5d-1db0-4f5e-8cb4-8fb619bdf928
  kind: Event
  lastTimestamp: "2026-12-25T08:10:59Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:10:59Z"
    name: sibling-healthy.18f470e03c0c9fc5
    namespace: stock-sibling-healthy-j67fdk
    uid: 1c8d6b59-c372-401a-b5a2-f33b3737127b
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-j67fdk
    resourceVersion: "12833"
    uid: 53303f5d-1db0-4f5e-8cb4-8fb619bdf928
  kind: Event
  lastTimestamp: "2026-12-25T08:11:27Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:00Z"
    name: sibling-healthy.18f470e03c2ba72f
    namespace: stock-sibling-healthy-j67fdk
    uid: 59932cad-c100-4d67-b264-fe02c2a787ba
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:59Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-j67fdk
    resourceVersion: "12833"
    uid: 53303f5d-1db0-4f5e-8cb4-8fb619bdf928
  kind: Event
  lastTimestamp: "2026-12-25T08:11:27Z"
  message: 'Error: secret "mail" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:11:00Z"
    name: sibling-healthy.18f470e03c2ee2d3
    namespace: stock-sibling-healthy-j67fdk
    uid: 9f8b5d0a-13b0-49d5-a9ae-95545577433c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
