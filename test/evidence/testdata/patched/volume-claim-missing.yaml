apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:20Z"
    generation: 1
    name: volume-claim-missing
    namespace: patched-volume-claim-missing-2fdrkv
    uid: e2c64e18-af1f-4282-b195-117a809cda9f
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
        name: kube-api-access-ms7ph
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
        claimName: absent
    - name: kube-api-access-ms7ph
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
      lastTransitionTime: "2026-12-26T10:31:21Z"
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
  firstTimestamp: "2026-12-26T10:31:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-missing
    namespace: patched-volume-claim-missing-2fdrkv
    resourceVersion: "2367"
    uid: e2c64e18-af1f-4282-b195-117a809cda9f
  kind: Event
  lastTimestamp: "2026-12-26T10:31:21Z"
  message: '0/2 nodes are available: persistentvolumeclaim "absent" not found. not
    found'
  metadata:
    creationTimestamp: "2026-12-26T10:31:21Z"
    name: volume-claim-missing.18f4c71d9054c778
    namespace: patched-volume-claim-missing-2fdrkv
    uid: 5b67697c-8ce8-4f28-acdd-56be53809ef5
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
