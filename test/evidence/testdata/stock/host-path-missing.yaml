apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:04Z"
    generation: 1
    name: host-path-missing
    namespace: stock-host-path-missing-qmwvcb
    uid: 3ffd54bf-a72f-42ff-a438-ff1ee357b541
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
        name: kube-api-access-h76jv
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-control-plane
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
    - hostPath:
        path: /srv/absent
        type: Directory
      name: data
    - name: kube-api-access-h76jv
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
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:05Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:04Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-h76jv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:05Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:05Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-missing
    namespace: stock-host-path-missing-qmwvcb
    resourceVersion: "35780"
    uid: 3ffd54bf-a72f-42ff-a438-ff1ee357b541
  kind: Event
  lastTimestamp: "2026-12-25T08:34:05Z"
  message: Successfully assigned stock-host-path-missing-qmwvcb/host-path-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:05Z"
    name: host-path-missing.18f47222cc9de204
    namespace: stock-host-path-missing-qmwvcb
    uid: c9e14918-5f2a-4ed5-b0c2-4a5ea5df96f3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:05Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-missing
    namespace: stock-host-path-missing-qmwvcb
    resourceVersion: "35794"
    uid: 3ffd54bf-a72f-42ff-a438-ff1ee357b541
  kind: Event
  lastTimestamp: "2026-12-25T08:34:37Z"
  message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed,
    /srv/absent is not a directory, unable to determine its type: path "/srv/absent"
    does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:34:05Z"
    name: host-path-missing.18f47222db88db56
    namespace: stock-host-path-missing-qmwvcb
    uid: 0dde7386-cf56-4b64-9b47-c844545d5115
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:06Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: host-path-missing
    namespace: stock-host-path-missing-qmwvcb
    resourceVersion: "35794"
    uid: 3ffd54bf-a72f-42ff-a438-ff1ee357b541
  kind: Event
  lastTimestamp: "2026-12-25T08:34:06Z"
  message: 'MountVolume.SetUp failed for volume "kube-api-access-h76jv" : [failed
    to fetch token: serviceaccounts "default" is forbidden: User "system:node:podstartup-test-control-plane"
    cannot create resource "serviceaccounts/token" in API group "" in the namespace
    "stock-host-path-missing-qmwvcb": node: no relationship found between node ''podstartup-test-control-plane''
    and this object, failed to sync configmap cache: timed out waiting for the condition]'
  metadata:
    creationTimestamp: "2026-12-25T08:34:08Z"
    name: host-path-missing.18f472232ebf7ddd
    namespace: stock-host-path-missing-qmwvcb
    uid: 9f3c9d79-42aa-44e4-986f-40140e7e93eb
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
