apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    generation: 1
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-bcpn47
    uid: 21671e54-1229-4794-b0e1-d0e17b500808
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
        name: kube-api-access-ch9ws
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
    - name: kube-api-access-ch9ws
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
          message: 'unable to provision SubPath `../s3cr3t-value`: must not contain
            ''..'''
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ch9ws
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.211
    podIPs:
    - ip: 10.244.0.211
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
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-bcpn47
    resourceVersion: "36614"
    uid: 21671e54-1229-4794-b0e1-d0e17b500808
  kind: Event
  lastTimestamp: "2026-12-25T08:34:24Z"
  message: Successfully assigned stock-sub-path-escapes-bcpn47/sub-path-escapes to
    podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    name: sub-path-escapes.18f472275288924d
    namespace: stock-sub-path-escapes-bcpn47
    uid: e3edbc46-918a-46ac-89c1-f5c0afd5b78b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-bcpn47
    resourceVersion: "36617"
    uid: 21671e54-1229-4794-b0e1-d0e17b500808
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sub-path-escapes.18f4722808fe8abb
    namespace: stock-sub-path-escapes-bcpn47
    uid: 0780803d-09ce-4f11-aa95-1de788e631c9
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
  firstTimestamp: "2026-12-25T08:34:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-bcpn47
    resourceVersion: "36617"
    uid: 21671e54-1229-4794-b0e1-d0e17b500808
  kind: Event
  lastTimestamp: "2026-12-25T08:34:55Z"
  message: 'Error: unable to provision SubPath `../s3cr3t-value`: must not contain
    ''..'''
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sub-path-escapes.18f4722809056cee
    namespace: stock-sub-path-escapes-bcpn47
    uid: f63845a9-b1eb-4097-af13-82116db78668
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
