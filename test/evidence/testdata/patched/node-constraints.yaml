apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    generation: 1
    name: node-constraints
    namespace: patched-node-constraints-9rrfmt
    uid: fedf03f6-46c1-480b-8cb4-56efa4af1eb8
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
        name: kube-api-access-tgpxq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      example.com/pool: absent
      podstartup.test/role: patched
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
    - name: kube-api-access-tgpxq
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
      lastTransitionTime: "2026-12-25T08:35:21Z"
      message: '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector.
        preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: node-constraints
    namespace: patched-node-constraints-9rrfmt
    resourceVersion: "37694"
    uid: fedf03f6-46c1-480b-8cb4-56efa4af1eb8
  kind: Event
  lastTimestamp: "2026-12-25T08:35:21Z"
  message: '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector.
    preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    name: node-constraints.18f472348aab763a
    namespace: patched-node-constraints-9rrfmt
    uid: 5debf707-9d5a-4fd7-8e39-a5e649da0dd7
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
