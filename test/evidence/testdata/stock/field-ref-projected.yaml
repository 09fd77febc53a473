apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: field-ref-projected
    namespace: stock-field-ref-projected-pcjm7h
    uid: 09b49afa-0f85-4aaa-b920-5d4e341fc79c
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
      - mountPath: /mnt/limits
        name: limits
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2nzp9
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
    - name: limits
      projected:
        defaultMode: 420
        sources:
        - downwardAPI:
            items:
            - path: cpus
              resourceFieldRef:
                containerName: worker
                divisor: "0"
                resource: limits.cpu
    - name: kube-api-access-2nzp9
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
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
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
      - mountPath: /mnt/limits
        name: limits
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-2nzp9
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-projected
    namespace: stock-field-ref-projected-pcjm7h
    resourceVersion: "3948"
    uid: 09b49afa-0f85-4aaa-b920-5d4e341fc79c
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: Successfully assigned stock-field-ref-projected-pcjm7h/field-ref-projected
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: field-ref-projected.18f47561d2e158c9
    namespace: stock-field-ref-projected-pcjm7h
    uid: 081e82e9-2b06-4e33-9feb-1acc8deb06dd
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-projected
    namespace: stock-field-ref-projected-pcjm7h
    resourceVersion: "3962"
    uid: 09b49afa-0f85-4aaa-b920-5d4e341fc79c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:06Z"
  message: 'MountVolume.SetUp failed for volume "limits" : container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: field-ref-projected.18f47561e09624c6
    namespace: stock-field-ref-projected-pcjm7h
    uid: 28de4f3d-57d7-468b-a1cd-18cffcc4e110
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
