apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: unbound
    namespace: patched-volume-claim-unbound-2lbcsz
    uid: df08f46e-1be5-4647-9e7e-85c45c7d2881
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
    creationTimestamp: "2026-12-25T08:35:43Z"
    generation: 1
    name: volume-claim-unbound
    namespace: patched-volume-claim-unbound-2lbcsz
    uid: 84abdb43-a782-4f2b-8d64-4f1942ed8a61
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
        name: kube-api-access-npgnj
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
    - name: data
      persistentVolumeClaim:
        claimName: unbound
    - name: kube-api-access-npgnj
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
      lastTransitionTime: "2026-12-25T08:35:43Z"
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
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: unbound
    namespace: patched-volume-claim-unbound-2lbcsz
    resourceVersion: "38376"
    uid: df08f46e-1be5-4647-9e7e-85c45c7d2881
  kind: Event
  lastTimestamp: "2026-12-25T08:36:00Z"
  message: storageclass.storage.k8s.io "absent" not found
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: unbound.18f47239ce0571b6
    namespace: patched-volume-claim-unbound-2lbcsz
    uid: 0f8e2efa-1895-4b6d-afee-612df6fe3995
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
- apiVersion: v1
  count: 9
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-unbound
    namespace: patched-volume-claim-unbound-2lbcsz
    resourceVersion: "38380"
    uid: 84abdb43-a782-4f2b-8d64-4f1942ed8a61
  kind: Event
  lastTimestamp: "2026-12-25T08:35:45Z"
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:43Z"
    name: volume-claim-unbound.18f47239d2c01559
    namespace: patched-volume-claim-unbound-2lbcsz
    uid: 5a4b0af4-8d30-4e27-b52d-66a0bae57eb8
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
