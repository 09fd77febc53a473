apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    generation: 1
    name: insufficient-resources
    namespace: stock-insufficient-resources-ngjbsh
    uid: 5a1016e4-c85d-4cd6-8602-b3d248f19c3c
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 10k
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vnwqn
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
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
    - name: kube-api-access-vnwqn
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
      lastTransitionTime: "2026-12-26T10:30:40Z"
      message: '0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match
        Pod''s node affinity/selector. preemption: 0/2 nodes are available: 2 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: insufficient-resources
    namespace: stock-insufficient-resources-ngjbsh
    resourceVersion: "1212"
    uid: 5a1016e4-c85d-4cd6-8602-b3d248f19c3c
  kind: Event
  lastTimestamp: "2026-12-26T10:30:40Z"
  message: '0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s
    node affinity/selector. preemption: 0/2 nodes are available: 2 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: insufficient-resources.18f4c7141151f0bf
    namespace: stock-insufficient-resources-ngjbsh
    uid: be63037f-8735-4a96-9f8e-c054cc329644
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
