apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:44Z"
    generation: 1
    name: secret-missing
    namespace: stock-secret-missing-r5nzbs
    uid: 5533f3d3-c2bb-4ccb-b247-e708b94c3099
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: PASSWORD
        valueFrom:
          secretKeyRef:
            key: password
            name: db
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qv5vh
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
    - name: kube-api-access-qv5vh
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
      lastTransitionTime: "2026-12-25T08:10:54Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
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
          message: secret "db" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-qv5vh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.162
    podIPs:
    - ip: 10.244.0.162
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-missing
    namespace: stock-secret-missing-r5nzbs
    resourceVersion: "12751"
    uid: 5533f3d3-c2bb-4ccb-b247-e708b94c3099
  kind: Event
  lastTimestamp: "2026-12-25T08:10:44Z"
  message: Successfully assigned stock-secret-missing-r5nzbs/secret-missing to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:45Z"
    name: secret-missing.18f470dcc6ef1408
    namespace: stock-secret-missing-r5nzbs
    uid: d341fc53-3b88-4fa4-b038-f7360063ab6a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-missing
    namespace: stock-secret-missing-r5nzbs
    resourceVersion: "12765"
    uid: 5533f3d3-c2bb-4ccb-b247-e708b94c3099
  kind: Event
  lastTimestamp: "2026-12-25T08:11:33Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: secret-missing.18f470df0dd9afaf
    namespace: stock-secret-missing-r5nzbs
    uid: 4a96ba2a-9669-4ebc-a6ec-fa918303695a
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
  firstTimestamp: "2026-12-25T08:10:54Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-missing
    namespace: stock-secret-missing-r5nzbs
    resourceVersion: "12765"
    uid: 5533f3d3-c2bb-4ccb-b247-e708b94c3099
  kind: Event
  lastTimestamp: "2026-12-25T08:11:33Z"
  message: 'Error: secret "db" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: secret-missing.18f470df0ddf9660
    namespace: stock-secret-missing-r5nzbs
    uid: 45d02afb-98ce-470c-8b56-46c293448de1
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
