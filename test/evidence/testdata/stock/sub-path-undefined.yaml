apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:48Z"
    generation: 1
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-8hs45h
    uid: 1efc42b5-e488-4f97-bb92-922d7dabefe3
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
        name: kube-api-access-7k55f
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
    - name: kube-api-access-7k55f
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
      lastTransitionTime: "2026-12-25T08:10:56Z"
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
          message: missing value for FOLDER
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-7k55f
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.169
    podIPs:
    - ip: 10.244.0.169
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:49Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:48Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-8hs45h
    resourceVersion: "12839"
    uid: 1efc42b5-e488-4f97-bb92-922d7dabefe3
  kind: Event
  lastTimestamp: "2026-12-25T08:10:48Z"
  message: Successfully assigned stock-sub-path-undefined-8hs45h/sub-path-undefined
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:49Z"
    name: sub-path-undefined.18f470ddc0d4c11e
    namespace: stock-sub-path-undefined-8hs45h
    uid: 5ae32f1c-709c-4bee-be79-ff86d754d5bb
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-8hs45h
    resourceVersion: "12852"
    uid: 1efc42b5-e488-4f97-bb92-922d7dabefe3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:57Z"
    name: sub-path-undefined.18f470df914547f1
    namespace: stock-sub-path-undefined-8hs45h
    uid: f9cfb05d-bc92-4f17-ab7c-adcd8e1482e5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:56Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-undefined
    namespace: stock-sub-path-undefined-8hs45h
    resourceVersion: "12852"
    uid: 1efc42b5-e488-4f97-bb92-922d7dabefe3
  kind: Event
  lastTimestamp: "2026-12-25T08:11:34Z"
  message: 'Error: missing value for FOLDER'
  metadata:
    creationTimestamp: "2026-12-25T08:10:57Z"
    name: sub-path-undefined.18f470df917d7e7a
    namespace: stock-sub-path-undefined-8hs45h
    uid: a737d6c5-b4a0-4475-9e9e-5e4f2654b288
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
