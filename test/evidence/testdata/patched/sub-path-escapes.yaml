apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    generation: 1
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-cxq9nr
    uid: 4f1ba282-0236-4291-90cf-1f9e9aba91e2
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: FOLDER
        valueFrom:
          secretKeyRef:
            key: folder
            name: neighbour
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
        subPathExpr: $(FOLDER)
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tlvbx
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
    - emptyDir: {}
      name: logs
    - name: kube-api-access-tlvbx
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
      lastTransitionTime: "2026-12-25T08:35:48Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:43Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:43Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:48Z"
      message: container "main" mounts volume "logs" with subPathExpr "$(FOLDER)",
        which gives an absolute path or one that leaves the volume
      observedGeneration: 1
      reason: InvalidSubPath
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
          message: 'unable to provision SubPath `../s3cr3t-value`: must not contain
            ''..'''
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tlvbx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.246
    podIPs:
    - ip: 10.244.2.246
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:43Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-cxq9nr
    resourceVersion: "38347"
    uid: 4f1ba282-0236-4291-90cf-1f9e9aba91e2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:43Z"
  message: Successfully assigned patched-sub-path-escapes-cxq9nr/sub-path-escapes
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: sub-path-escapes.18f47239a991b89b
    namespace: patched-sub-path-escapes-cxq9nr
    uid: cee5a090-1986-4553-b8d5-6aeb85877e6c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-cxq9nr
    resourceVersion: "38351"
    uid: 4f1ba282-0236-4291-90cf-1f9e9aba91e2
  kind: Event
  lastTimestamp: "2026-12-25T08:35:48Z"
  message: 'InvalidSubPath: container "main" mounts volume "logs" with subPathExpr
    "$(FOLDER)", which gives an absolute path or one that leaves the volume'
  metadata:
    creationTimestamp: "2026-12-25T08:35:48Z"
    name: sub-path-escapes.18f4723af5d1a8e5
    namespace: patched-sub-path-escapes-cxq9nr
    uid: f3b5e56f-2b9d-4774-bd79-5d4c99ee8468
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-cxq9nr
    resourceVersion: "38351"
    uid: 4f1ba282-0236-4291-90cf-1f9e9aba91e2
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:50Z"
    name: sub-path-escapes.18f4723af5c8c406
    namespace: patched-sub-path-escapes-cxq9nr
    uid: 4512a4e2-3339-407b-a264-a58dd33a19fa
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-cxq9nr
    resourceVersion: "38351"
    uid: 4f1ba282-0236-4291-90cf-1f9e9aba91e2
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Error: unable to provision SubPath `../s3cr3t-value`: must not contain
    ''..'''
  metadata:
    creationTimestamp: "2026-12-25T08:35:50Z"
    name: sub-path-escapes.18f4723af5d2a4cc
    namespace: patched-sub-path-escapes-cxq9nr
    uid: e3be4fac-4672-4036-a448-644a78f442d0
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
