apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:37Z"
    generation: 1
    name: insufficient-resources
    namespace: stock-insufficient-resources-l6dclm
    uid: bc450424-5172-417f-aac8-e25c917e542b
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
        name: kube-api-access-fcfmm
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
    - name: kube-api-access-fcfmm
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
      lastTransitionTime: "2026-12-25T08:10:38Z"
      message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match
        Pod''s node affinity/selector. preemption: 0/3 nodes are available: 3 Preemption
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
  firstTimestamp: "2026-12-25T08:10:38Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: insufficient-resources
    namespace: stock-insufficient-resources-l6dclm
    resourceVersion: "12532"
    uid: bc450424-5172-417f-aac8-e25c917e542b
  kind: Event
  lastTimestamp: "2026-12-25T08:10:38Z"
  message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s
    node affinity/selector. preemption: 0/3 nodes are available: 3 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T08:10:38Z"
    name: insufficient-resources.18f470db3557ca78
    namespace: stock-insufficient-resources-l6dclm
    uid: d55f4ae9-afa2-497f-8ae0-a662bfca29a6
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
