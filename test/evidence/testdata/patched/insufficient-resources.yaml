apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    generation: 1
    name: insufficient-resources
    namespace: patched-insufficient-resources-h5f6bj
    uid: f68e6218-bfde-4cbb-9b7e-7f96626f61f9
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
        name: kube-api-access-sd7dz
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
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
    - name: kube-api-access-sd7dz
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
      lastTransitionTime: "2026-12-26T10:31:24Z"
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
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: insufficient-resources
    namespace: patched-insufficient-resources-h5f6bj
    resourceVersion: "2715"
    uid: f68e6218-bfde-4cbb-9b7e-7f96626f61f9
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: '0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s
    node affinity/selector. preemption: 0/2 nodes are available: 2 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: insufficient-resources.18f4c71e5fbcf605
    namespace: patched-insufficient-resources-h5f6bj
    uid: ff6a5e72-b5d3-44c8-a08f-0bbc641ee66a
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
