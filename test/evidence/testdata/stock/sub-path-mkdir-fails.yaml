apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:24Z"
    generation: 1
    name: sub-path-mkdir-fails
    namespace: stock-sub-path-mkdir-fails-h74d6x
    uid: 54bcd6f1-4b29-4937-aa9b-feece17b25fa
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
        subPath: absent
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zgx6c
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
        path: /proc/fs
        type: ""
      name: data
    - name: kube-api-access-zgx6c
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
      lastTransitionTime: "2026-12-25T08:34:28Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:25Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:25Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:25Z"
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
          message: failed to create subPath directory for volumeMount "data" of container
            "main"
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/data
        name: data
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zgx6c
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.212
    podIPs:
    - ip: 10.244.0.212
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:25Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: stock-sub-path-mkdir-fails-h74d6x
    resourceVersion: "36641"
    uid: 54bcd6f1-4b29-4937-aa9b-feece17b25fa
  kind: Event
  lastTimestamp: "2026-12-25T08:34:25Z"
  message: Successfully assigned stock-sub-path-mkdir-fails-h74d6x/sub-path-mkdir-fails
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:25Z"
    name: sub-path-mkdir-fails.18f4722774b30fce
    namespace: stock-sub-path-mkdir-fails-h74d6x
    uid: 63c5510c-00e7-463e-a3ce-4d98aedb7635
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: stock-sub-path-mkdir-fails-h74d6x
    resourceVersion: "36642"
    uid: 54bcd6f1-4b29-4937-aa9b-feece17b25fa
  kind: Event
  lastTimestamp: "2026-12-25T08:34:56Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sub-path-mkdir-fails.18f4722831152df6
    namespace: stock-sub-path-mkdir-fails-h74d6x
    uid: e7422771-b2ba-4c44-8624-606dac2783be
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-mkdir-fails
    namespace: stock-sub-path-mkdir-fails-h74d6x
    resourceVersion: "36642"
    uid: 54bcd6f1-4b29-4937-aa9b-feece17b25fa
  kind: Event
  lastTimestamp: "2026-12-25T08:34:56Z"
  message: 'Error: failed to create subPath directory for volumeMount "data" of container
    "main"'
  metadata:
    creationTimestamp: "2026-12-25T08:34:28Z"
    name: sub-path-mkdir-fails.18f47228311b4fa5
    namespace: stock-sub-path-mkdir-fails-h74d6x
    uid: e85eb5e7-ee27-4bee-b009-d50598d83b0f
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
