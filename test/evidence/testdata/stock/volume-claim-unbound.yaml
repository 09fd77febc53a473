apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-12-25T08:34:26Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: unbound
    namespace: stock-volume-claim-unbound-pdpf7s
    uid: 3d14b044-71a2-437f-a668-1f50e0f47757
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: absent
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:26Z"
    generation: 1
    name: volume-claim-unbound
    namespace: stock-volume-claim-unbound-pdpf7s
    uid: aa8ee9a3-9251-446b-97a5-b375e7f1e33d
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
        name: kube-api-access-tjrdb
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
        claimName: unbound
    - name: kube-api-access-tjrdb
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
      lastTransitionTime: "2026-12-25T08:34:26Z"
      message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
        not found'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: unbound
    namespace: stock-volume-claim-unbound-pdpf7s
    resourceVersion: "36690"
    uid: 3d14b044-71a2-437f-a668-1f50e0f47757
  kind: Event
  lastTimestamp: "2026-12-25T08:34:45Z"
  message: storageclass.storage.k8s.io "absent" not found
  metadata:
    creationTimestamp: "2026-12-25T08:34:26Z"
    name: unbound.18f47227b8cc2f63
    namespace: stock-volume-claim-unbound-pdpf7s
    uid: a0a5fbbe-1062-43b7-9537-8e2118dcf084
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:26Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-unbound
    namespace: stock-volume-claim-unbound-pdpf7s
    resourceVersion: "36695"
    uid: aa8ee9a3-9251-446b-97a5-b375e7f1e33d
  kind: Event
  lastTimestamp: "2026-12-25T08:34:26Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:34:26Z"
    name: volume-claim-unbound.18f47227c1c70d92
    namespace: stock-volume-claim-unbound-pdpf7s
    uid: 0baee67f-ec18-40dc-9ebb-1e280c881a86
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
