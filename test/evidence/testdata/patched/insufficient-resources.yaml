apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    generation: 1
    name: insufficient-resources
    namespace: patched-insufficient-resources-tb5jx8
    uid: 5602d799-10a1-4888-ad05-e80f3f0190ee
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
        name: kube-api-access-fqb6w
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
    - name: kube-api-access-fqb6w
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
      lastTransitionTime: "2026-12-25T08:35:20Z"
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
  firstTimestamp: "2026-12-25T08:35:20Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: insufficient-resources
    namespace: patched-insufficient-resources-tb5jx8
    resourceVersion: "37659"
    uid: 5602d799-10a1-4888-ad05-e80f3f0190ee
  kind: Event
  lastTimestamp: "2026-12-25T08:35:20Z"
  message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s
    node affinity/selector. preemption: 0/3 nodes are available: 3 Preemption is not
    helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T08:35:20Z"
    name: insufficient-resources.18f472344b9f4fb5
    namespace: patched-insufficient-resources-tb5jx8
    uid: ffa83a52-6e70-40d7-91da-aa0d4c1fc96e
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
