apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: unbound
    namespace: stock-volume-claim-unbound-gvz6kg
    uid: c6d428a1-a1c5-4c87-95df-0691b07440d7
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
    creationTimestamp: "2026-12-25T09:33:45Z"
    generation: 1
    name: volume-claim-unbound
    namespace: stock-volume-claim-unbound-gvz6kg
    uid: 316938d9-6954-447e-8fd4-300a003234a5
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
        name: kube-api-access-nxmft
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
    - name: kube-api-access-nxmft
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
      lastTransitionTime: "2026-12-25T09:33:46Z"
      message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
        not found'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-unbound
    namespace: stock-volume-claim-unbound-gvz6kg
    resourceVersion: "4774"
    uid: 316938d9-6954-447e-8fd4-300a003234a5
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: volume-claim-unbound.18f4756495628975
    namespace: stock-volume-claim-unbound-gvz6kg
    uid: 00b7be46-4750-414b-82f3-fedde9f2841a
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: unbound
    namespace: stock-volume-claim-unbound-gvz6kg
    resourceVersion: "4767"
    uid: c6d428a1-a1c5-4c87-95df-0691b07440d7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:12Z"
  message: storageclass.storage.k8s.io "absent" not found
  metadata:
    creationTimestamp: "2026-12-25T09:33:46Z"
    name: unbound.18f47564958e2023
    namespace: stock-volume-claim-unbound-gvz6kg
    uid: 0d3e02ee-4274-4525-9a0e-638d6f844051
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
kind: List
metadata: {}
