apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    generation: 1
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-29vhnv
    uid: f0a5c459-0236-4f3a-9a56-e152491022c3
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
      - mountPath: /mnt/logs
        name: logs
        subPathExpr: $(FOLDER)
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4m5lz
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
    - name: kube-api-access-4m5lz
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
      lastTransitionTime: "2026-12-25T09:33:48Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:46Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:46Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:46Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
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
          message: missing value for FOLDER
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4m5lz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.111
    podIPs:
    - ip: 10.244.0.111
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:46Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-29vhnv
    resourceVersion: "4763"
    uid: f0a5c459-0236-4f3a-9a56-e152491022c3
  kind: Event
  lastTimestamp: "2026-12-25T09:33:45Z"
  message: Successfully assigned stock-sub-path-undefined-29vhnv/sub-path-undefined
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    name: sub-path-undefined.18f475648a1ff3e8
    namespace: stock-sub-path-undefined-29vhnv
    uid: 3de889cb-be46-4eec-ae24-465ee4bbf673
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-29vhnv
    resourceVersion: "4768"
    uid: f0a5c459-0236-4f3a-9a56-e152491022c3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:13Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sub-path-undefined.18f475650e3187a8
    namespace: stock-sub-path-undefined-29vhnv
    uid: 0d8b0d44-4e0c-4eca-96b0-78ef60559300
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
  firstTimestamp: "2026-12-25T09:33:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-29vhnv
    resourceVersion: "4768"
    uid: f0a5c459-0236-4f3a-9a56-e152491022c3
  kind: Event
  lastTimestamp: "2026-12-25T09:34:13Z"
  message: 'Error: missing value for FOLDER'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sub-path-undefined.18f475650e355da1
    namespace: stock-sub-path-undefined-29vhnv
    uid: fd4e1caf-b46d-4438-86c0-e39f4f1429c0
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
