apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-12-26T10:30:36Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: unbound
    namespace: stock-volume-claim-unbound-v64dpr
    uid: 9b3ff832-66c6-4263-87d6-828e837cd2e2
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
    creationTimestamp: "2026-12-26T10:30:36Z"
    generation: 1
    name: volume-claim-unbound
    namespace: stock-volume-claim-unbound-v64dpr
    uid: 38475b61-0e81-42c1-93a4-f6783f22e42a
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
        name: kube-api-access-6kw5b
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
    - name: kube-api-access-6kw5b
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
      lastTransitionTime: "2026-12-26T10:30:37Z"
      message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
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
  firstTimestamp: "2026-12-26T10:30:36Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: unbound
    namespace: stock-volume-claim-unbound-v64dpr
    resourceVersion: "930"
    uid: 9b3ff832-66c6-4263-87d6-828e837cd2e2
  kind: Event
  lastTimestamp: "2026-12-26T10:31:08Z"
  message: storageclass.storage.k8s.io "absent" not found
  metadata:
    creationTimestamp: "2026-12-26T10:30:36Z"
    name: unbound.18f4c7134e7b6fc3
    namespace: stock-volume-claim-unbound-v64dpr
    uid: 74c4911c-e69e-4aa9-ab83-fbd2358a4359
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-unbound
    namespace: stock-volume-claim-unbound-v64dpr
    resourceVersion: "933"
    uid: 38475b61-0e81-42c1-93a4-f6783f22e42a
  kind: Event
  lastTimestamp: "2026-12-26T10:30:37Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: volume-claim-unbound.18f4c71351531dc0
    namespace: stock-volume-claim-unbound-v64dpr
    uid: 5abf98bf-e309-4ece-b723-3b70bbe04891
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
