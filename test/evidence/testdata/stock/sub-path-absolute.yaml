apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    generation: 1
    name: sub-path-absolute
    namespace: stock-sub-path-absolute-n46hrn
    uid: a54117d2-0277-4224-9b19-f40738ffd5be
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
            name: tenant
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
        name: kube-api-access-c2fq8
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
    - name: kube-api-access-c2fq8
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
      lastTransitionTime: "2026-12-25T09:33:47Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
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
          message: error SubPath `/s3cr3t-value` must not be an absolute path
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-c2fq8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.108
    podIPs:
    - ip: 10.244.0.108
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:45Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-absolute
    namespace: stock-sub-path-absolute-n46hrn
    resourceVersion: "4737"
    uid: a54117d2-0277-4224-9b19-f40738ffd5be
  kind: Event
  lastTimestamp: "2026-12-25T09:33:45Z"
  message: Successfully assigned stock-sub-path-absolute-n46hrn/sub-path-absolute
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    name: sub-path-absolute.18f475645b894306
    namespace: stock-sub-path-absolute-n46hrn
    uid: e2f50735-5d25-4056-ab18-199256edf45f
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-absolute
    namespace: stock-sub-path-absolute-n46hrn
    resourceVersion: "4740"
    uid: a54117d2-0277-4224-9b19-f40738ffd5be
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sub-path-absolute.18f47564db2eda25
    namespace: stock-sub-path-absolute-n46hrn
    uid: 6027b155-6385-4721-be0a-aaaf6738db04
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
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-absolute
    namespace: stock-sub-path-absolute-n46hrn
    resourceVersion: "4740"
    uid: a54117d2-0277-4224-9b19-f40738ffd5be
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: 'Error: error SubPath `/s3cr3t-value` must not be an absolute path'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sub-path-absolute.18f47564db3b7941
    namespace: stock-sub-path-absolute-n46hrn
    uid: f879a4e3-6f86-4ea3-ac9d-e6f514785786
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
