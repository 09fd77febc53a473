apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    generation: 1
    name: insufficient-resources
    namespace: stock-insufficient-resources-zcnwbw
    uid: ed06c7f4-547f-4035-aa78-f93efb077d95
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
        name: kube-api-access-xv7st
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
    - name: kube-api-access-xv7st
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
      lastTransitionTime: "2026-12-25T08:34:14Z"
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
  count: 2
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: insufficient-resources
    namespace: stock-insufficient-resources-zcnwbw
    resourceVersion: "36033"
    uid: ed06c7f4-547f-4035-aa78-f93efb077d95
  kind: Event
  lastTimestamp: "2026-12-25T08:34:21Z"
  message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s
    node affinity/selector. preemption: 0/3 nodes are available: 3 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: insufficient-resources.18f47224ec31eade
    namespace: stock-insufficient-resources-zcnwbw
    uid: 9ee07c44-5da5-4ec6-939c-737c3a127052
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
