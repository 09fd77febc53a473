apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    generation: 1
    name: node-constraints
    namespace: stock-node-constraints-n2hfw2
    uid: 9028f6f0-17f2-409e-a881-2c090be3f2bc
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-r2x7p
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      example.com/pool: absent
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
    - name: kube-api-access-r2x7p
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
      lastTransitionTime: "2026-12-25T09:33:37Z"
      message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.
        preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: node-constraints
    namespace: stock-node-constraints-n2hfw2
    resourceVersion: "4202"
    uid: 9028f6f0-17f2-409e-a881-2c090be3f2bc
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.
    preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: node-constraints.18f47562aa6bb47c
    namespace: stock-node-constraints-n2hfw2
    uid: d884d66e-c1a3-489f-b0e2-68ae97c80203
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
