apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    generation: 1
    name: volume-claim-missing
    namespace: patched-volume-claim-missing-bjvbt7
    uid: c4d846b7-d8b9-45c9-9db8-ba4d71bc0f75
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
        name: kube-api-access-2hr5s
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
    - name: kube-api-access-2hr5s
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
      lastTransitionTime: "2026-12-25T08:12:14Z"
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
  firstTimestamp: "2026-12-25T08:12:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-claim-missing
    namespace: patched-volume-claim-missing-bjvbt7
    resourceVersion: "14651"
    uid: c4d846b7-d8b9-45c9-9db8-ba4d71bc0f75
  kind: Event
  lastTimestamp: "2026-12-25T08:12:14Z"
  message: '0/3 nodes are available: persistentvolumeclaim "absent" not found. not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:14Z"
    name: volume-claim-missing.18f470f1b5f3d6f0
    namespace: patched-volume-claim-missing-bjvbt7
    uid: 7e0154de-d653-4f34-8f67-17e03c615631
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata: {}
