apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    generation: 1
    name: sub-path-absolute
    namespace: stock-sub-path-absolute-55r9bg
    uid: e54be88b-eb5a-4dae-a4f7-4f9a8ead5cde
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
        name: kube-api-access-fwtd8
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
    - name: kube-api-access-fwtd8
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
      lastTransitionTime: "2026-12-25T08:34:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:24Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:24Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:24Z"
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
        name: kube-api-access-fwtd8
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.210
    podIPs:
    - ip: 10.244.0.210
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:24Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-absolute
    namespace: stock-sub-path-absolute-55r9bg
    resourceVersion: "36607"
    uid: e54be88b-eb5a-4dae-a4f7-4f9a8ead5cde
  kind: Event
  lastTimestamp: "2026-12-25T08:34:24Z"
  message: Successfully assigned stock-sub-path-absolute-55r9bg/sub-path-absolute
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: sub-path-absolute.18f472274a6e23b4
    namespace: stock-sub-path-absolute-55r9bg
    uid: e4e1c79e-53aa-4ecc-a381-043f36696686
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-absolute
    namespace: stock-sub-path-absolute-55r9bg
    resourceVersion: "36610"
    uid: e54be88b-eb5a-4dae-a4f7-4f9a8ead5cde
  kind: Event
  lastTimestamp: "2026-12-25T08:34:43Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sub-path-absolute.18f47228136d159e
    namespace: stock-sub-path-absolute-55r9bg
    uid: 1002f167-a81e-4d4a-afd9-a2a46f50158d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-absolute
    namespace: stock-sub-path-absolute-55r9bg
    resourceVersion: "36610"
    uid: e54be88b-eb5a-4dae-a4f7-4f9a8ead5cde
  kind: Event
  lastTimestamp: "2026-12-25T08:34:43Z"
  message: 'Error: error SubPath `/s3cr3t-value` must not be an absolute path'
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sub-path-absolute.18f4722813735437
    namespace: stock-sub-path-absolute-55r9bg
    uid: a8e62050-01ce-4534-aa33-8ca80250705f
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
