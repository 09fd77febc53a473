apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:00Z"
    generation: 1
    name: insufficient-resources
    namespace: patched-insufficient-resources-w2b5z6
    uid: 7b184414-e18f-4067-a30b-2abe9b63209c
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
        name: kube-api-access-wgt47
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
    - name: kube-api-access-wgt47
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
      lastTransitionTime: "2026-12-25T08:12:01Z"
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
  firstTimestamp: "2026-12-25T08:12:01Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: insufficient-resources
    namespace: patched-insufficient-resources-w2b5z6
    resourceVersion: "14264"
    uid: 7b184414-e18f-4067-a30b-2abe9b63209c
  kind: Event
  lastTimestamp: "2026-12-25T08:12:01Z"
  message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s
    node affinity/selector. preemption: 0/3 nodes are available: 3 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T08:12:01Z"
    name: insufficient-resources.18f470ee9b7402c0
    namespace: patched-insufficient-resources-w2b5z6
    uid: f615310d-1507-4615-b1f5-f81b36c98a89
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
