apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: unbound
    namespace: patched-volume-claim-unbound-rrm667
    uid: e61fdc81-f2db-4211-bd5e-59a59206d235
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
    creationTimestamp: "2026-12-25T09:34:37Z"
    generation: 1
    name: volume-claim-unbound
    namespace: patched-volume-claim-unbound-rrm667
    uid: f8ca65b5-732f-4aa5-b63c-85c6e4c5d792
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
        name: kube-api-access-k2dsr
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
    - name: kube-api-access-k2dsr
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
      lastTransitionTime: "2026-12-25T09:34:37Z"
      message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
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
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: unbound
    namespace: patched-volume-claim-unbound-rrm667
    resourceVersion: "6406"
    uid: e61fdc81-f2db-4211-bd5e-59a59206d235
  kind: Event
  lastTimestamp: "2026-12-25T09:34:57Z"
  message: storageclass.storage.k8s.io "absent" not found
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: unbound.18f47570a7161aae
    namespace: patched-volume-claim-unbound-rrm667
    uid: 1ae50b19-03cc-479c-9256-a6e3ac53ba88
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-unbound
    namespace: patched-volume-claim-unbound-rrm667
    resourceVersion: "6410"
    uid: f8ca65b5-732f-4aa5-b63c-85c6e4c5d792
  kind: Event
  lastTimestamp: "2026-12-25T09:34:38Z"
  message: '0/2 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T09:34:37Z"
    name: volume-claim-unbound.18f47570a9387c7d
    namespace: patched-volume-claim-unbound-rrm667
    uid: e211a365-c6c9-48f5-bb8e-4ca5b519a7e9
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
