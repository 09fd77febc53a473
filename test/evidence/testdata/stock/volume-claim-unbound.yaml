apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-12-25T08:10:49Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: unbound
    namespace: stock-volume-claim-unbound-wr2vmg
    uid: 12d45dc7-66df-40df-88c6-5743b3fffeac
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
    creationTimestamp: "2026-12-25T08:10:49Z"
    generation: 1
    name: volume-claim-unbound
    namespace: stock-volume-claim-unbound-wr2vmg
    uid: 507e8837-5a61-48a5-826e-cffc60d50bc1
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
        name: kube-api-access-bqvxh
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
    - name: kube-api-access-bqvxh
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
      lastTransitionTime: "2026-12-25T08:10:49Z"
      message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
        not found'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:49Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: unbound
    namespace: stock-volume-claim-unbound-wr2vmg
    resourceVersion: "12882"
    uid: 12d45dc7-66df-40df-88c6-5743b3fffeac
  kind: Event
  lastTimestamp: "2026-12-25T08:11:30Z"
  message: storageclass.storage.k8s.io "absent" not found
  metadata:
    creationTimestamp: "2026-12-25T08:10:49Z"
    name: unbound.18f470dde53a32f6
    namespace: stock-volume-claim-unbound-wr2vmg
    uid: ffa6f8e7-0cc3-4f07-84c6-08a3023905fc
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:49Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-unbound
    namespace: stock-volume-claim-unbound-wr2vmg
    resourceVersion: "12889"
    uid: 507e8837-5a61-48a5-826e-cffc60d50bc1
  kind: Event
  lastTimestamp: "2026-12-25T08:10:50Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:50Z"
    name: volume-claim-unbound.18f470ddf3fce30a
    namespace: stock-volume-claim-unbound-wr2vmg
    uid: d8428388-29d2-4c31-9191-61e5d4bcc61c
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
