apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:49Z"
    generation: 1
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-5wnflk
    uid: 2a6ec2c3-fc72-4f1f-9742-6e480cd02c3b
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
        name: kube-api-access-p6jdh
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
    - emptyDir: {}
      name: logs
    - name: kube-api-access-p6jdh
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
      lastTransitionTime: "2026-12-25T08:10:49Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:49Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:49Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:49Z"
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
          message: 'unable to provision SubPath `../s3cr3t-value`: must not contain
            ''..'''
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-p6jdh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.173
    podIPs:
    - ip: 10.244.0.173
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:49Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:49Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-5wnflk
    resourceVersion: "12876"
    uid: 2a6ec2c3-fc72-4f1f-9742-6e480cd02c3b
  kind: Event
  lastTimestamp: "2026-12-25T08:10:49Z"
  message: Successfully assigned stock-sub-path-escapes-5wnflk/sub-path-escapes to
    podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: sub-path-escapes.18f470dde1b935e3
    namespace: stock-sub-path-escapes-5wnflk
    uid: fa3aabcc-3054-4552-a581-4c463b6204f1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-5wnflk
    resourceVersion: "12879"
    uid: 2a6ec2c3-fc72-4f1f-9742-6e480cd02c3b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:24Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: sub-path-escapes.18f470dffc149711
    namespace: stock-sub-path-escapes-5wnflk
    uid: 7209df7f-8fb5-4d2e-95ac-51b0b964a13f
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
  firstTimestamp: "2026-12-25T08:10:58Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-5wnflk
    resourceVersion: "12879"
    uid: 2a6ec2c3-fc72-4f1f-9742-6e480cd02c3b
  kind: Event
  lastTimestamp: "2026-12-25T08:11:24Z"
  message: 'Error: unable to provision SubPath `../s3cr3t-value`: must not contain
    ''..'''
  metadata:
    creationTimestamp: "2026-12-25T08:10:58Z"
    name: sub-path-escapes.18f470dffc1715a3
    namespace: stock-sub-path-escapes-5wnflk
    uid: ac57aec8-4ccc-4ba6-a8c8-6a11321b29d5
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
