apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:25Z"
    generation: 1
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-9gr4qd
    uid: 409b906a-79b6-42ee-a835-c3a06972722f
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
        name: kube-api-access-wvrt2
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
    - name: kube-api-access-wvrt2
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
      lastTransitionTime: "2026-12-25T08:34:28Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:25Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:25Z"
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
        name: kube-api-access-wvrt2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.213
    podIPs:
    - ip: 10.244.0.213
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:25Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-9gr4qd
    resourceVersion: "36656"
    uid: 409b906a-79b6-42ee-a835-c3a06972722f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:25Z"
  message: Successfully assigned stock-sub-path-undefined-9gr4qd/sub-path-undefined
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:25Z"
    name: sub-path-undefined.18f4722790b4cbf5
    namespace: stock-sub-path-undefined-9gr4qd
    uid: 1a6f5093-2785-4025-8273-5be8b8ab8765
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-9gr4qd
    resourceVersion: "36657"
    uid: 409b906a-79b6-42ee-a835-c3a06972722f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:56Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sub-path-undefined.18f472282cdd3ccd
    namespace: stock-sub-path-undefined-9gr4qd
    uid: 7fd720b6-1d6a-4e29-9e6b-20f330443720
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
  firstTimestamp: "2026-12-25T08:34:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-9gr4qd
    resourceVersion: "36657"
    uid: 409b906a-79b6-42ee-a835-c3a06972722f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:56Z"
  message: 'Error: missing value for FOLDER'
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sub-path-undefined.18f472282ce37d8c
    namespace: stock-sub-path-undefined-9gr4qd
    uid: 55b7ce1a-1c80-4902-ab1c-4a91de1d4f08
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
