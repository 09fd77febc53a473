apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    generation: 1
    name: node-constraints
    namespace: patched-node-constraints-cxhst2
    uid: 337b224e-49b1-4875-a6a3-2f91714d0ae0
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
        name: kube-api-access-p7czs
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
    - name: kube-api-access-p7czs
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
      lastTransitionTime: "2026-12-25T09:34:28Z"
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
  firstTimestamp: "2026-12-25T09:34:28Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: node-constraints
    namespace: patched-node-constraints-cxhst2
    resourceVersion: "5759"
    uid: 337b224e-49b1-4875-a6a3-2f91714d0ae0
  kind: Event
  lastTimestamp: "2026-12-25T09:34:28Z"
  message: '0/2 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector.
    preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T09:34:28Z"
    name: node-constraints.18f4756e8681c1d9
    namespace: patched-node-constraints-cxhst2
    uid: 8f172ab2-fd88-4311-aad1-af488a0af1dd
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
