apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:39Z"
    generation: 1
    name: secret-unreadable
    namespace: patched-secret-unreadable-pg8jqn
    uid: 349df76e-744e-4de1-845a-018262f63afd
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: present
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dnrp4
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: podstartup-test-worker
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
    - name: kube-api-access-dnrp4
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
      lastTransitionTime: "2026-12-25T08:35:41Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:40Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:39Z"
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
          message: 'failed to sync secret cache: timed out waiting for the condition'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dnrp4
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.235
    podIPs:
    - ip: 10.244.2.235
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:39Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-pg8jqn
    resourceVersion: "38144"
    uid: 349df76e-744e-4de1-845a-018262f63afd
  kind: Event
  lastTimestamp: "2026-12-25T08:35:39Z"
  message: Successfully assigned patched-secret-unreadable-pg8jqn/secret-unreadable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:39Z"
    name: secret-unreadable.18f47238c9ef7dae
    namespace: patched-secret-unreadable-pg8jqn
    uid: d9a93fc9-fe4f-4eea-a1c4-d4fbdf2f2610
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:41Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-pg8jqn
    resourceVersion: "38146"
    uid: 349df76e-744e-4de1-845a-018262f63afd
  kind: Event
  lastTimestamp: "2026-12-25T08:35:59Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:45Z"
    name: secret-unreadable.18f4723949b50ce9
    namespace: patched-secret-unreadable-pg8jqn
    uid: db67ca12-f1f3-4dfb-a774-fa1a0715c707
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-pg8jqn
    resourceVersion: "38146"
    uid: 349df76e-744e-4de1-845a-018262f63afd
  kind: Event
  lastTimestamp: "2026-12-25T08:36:01Z"
  message: 'Error: failed to sync secret cache: timed out waiting for the condition'
  metadata:
    creationTimestamp: "2026-12-25T08:35:47Z"
    name: secret-unreadable.18f47239c144b897
    namespace: patched-secret-unreadable-pg8jqn
    uid: 2406babf-d575-4513-acb0-248ac3d8ae0c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
