apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:25Z"
    generation: 1
    name: volume-claim-missing
    namespace: stock-volume-claim-missing-65xlw9
    uid: 6b9314fd-c742-4e9d-9fec-7c8fe28e8290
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wnj6p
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
    - name: data
      persistentVolumeClaim:
        claimName: absent
    - name: kube-api-access-wnj6p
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
      lastTransitionTime: "2026-12-25T08:34:25Z"
      message: '0/3 nodes are available: persistentvolumeclaim "absent" not found.
        not found'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-missing
    namespace: stock-volume-claim-missing-65xlw9
    resourceVersion: "36662"
    uid: 6b9314fd-c742-4e9d-9fec-7c8fe28e8290
  kind: Event
  lastTimestamp: "2026-12-25T08:34:25Z"
  message: '0/3 nodes are available: persistentvolumeclaim "absent" not found. not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:25Z"
    name: volume-claim-missing.18f472279a82281e
    namespace: stock-volume-claim-missing-65xlw9
    uid: 08a78cde-1967-4c1f-b567-b24f6f9aab23
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
