apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    generation: 1
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-nh8wn8
    uid: 892d070d-5530-46f4-849e-e0251efa4a6a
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
        name: kube-api-access-g6dkw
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
    - name: kube-api-access-g6dkw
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
      lastTransitionTime: "2026-12-25T09:34:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:37Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:38Z"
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
        name: kube-api-access-g6dkw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.109
    podIPs:
    - ip: 10.244.1.109
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-nh8wn8
    resourceVersion: "6332"
    uid: 892d070d-5530-46f4-849e-e0251efa4a6a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:37Z"
  message: Successfully assigned patched-sub-path-escapes-nh8wn8/sub-path-escapes
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: sub-path-escapes.18f47570788593a5
    namespace: patched-sub-path-escapes-nh8wn8
    uid: 1b45d665-dcbb-4499-92c4-22ddfaf19f13
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-nh8wn8
    resourceVersion: "6336"
    uid: 892d070d-5530-46f4-849e-e0251efa4a6a
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: 'InvalidSubPath: container "main" mounts volume "logs" with subPathExpr
    "$(FOLDER)", which gives an absolute path or one that leaves the volume'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-escapes.18f47570d84c88a2
    namespace: patched-sub-path-escapes-nh8wn8
    uid: 5b3c4715-35d3-4926-9b53-5f0b66f87ea6
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-nh8wn8
    resourceVersion: "6336"
    uid: 892d070d-5530-46f4-849e-e0251efa4a6a
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-escapes.18f47570d848703c
    namespace: patched-sub-path-escapes-nh8wn8
    uid: ac600648-9db5-496f-9602-a9dab88429a5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: patched-sub-path-escapes-nh8wn8
    resourceVersion: "6336"
    uid: 892d070d-5530-46f4-849e-e0251efa4a6a
  kind: Event
  lastTimestamp: "2026-12-25T09:35:07Z"
  message: 'Error: unable to provision SubPath `../s3cr3t-value`: must not contain
    ''..'''
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: sub-path-escapes.18f47570d84cfcbf
    namespace: patched-sub-path-escapes-nh8wn8
    uid: bfa765d7-fd3b-4592-a899-c847ea175037
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
