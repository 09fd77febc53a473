apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    generation: 1
    name: volume-claim-missing
    namespace: stock-volume-claim-missing-rw6mww
    uid: 0712f545-345e-4abb-86b5-f03653861d32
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
        name: kube-api-access-n2plp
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
    - name: kube-api-access-n2plp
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
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: '0/2 nodes are available: persistentvolumeclaim "absent" not found.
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
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-missing
    namespace: stock-volume-claim-missing-rw6mww
    resourceVersion: "4727"
    uid: 0712f545-345e-4abb-86b5-f03653861d32
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: '0/2 nodes are available: persistentvolumeclaim "absent" not found. not
    found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: volume-claim-missing.18f4756445964b00
    namespace: stock-volume-claim-missing-rw6mww
    uid: b78090bb-d806-41fa-be96-022b681f7f9e
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
