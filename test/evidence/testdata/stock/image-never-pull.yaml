apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: image-never-pull
    namespace: stock-image-never-pull-xxxzj2
    uid: 14bf5e9f-ae7b-4c75-931e-5991b144e6ca
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:absent
      imagePullPolicy: Never
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lm9t5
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
    - name: kube-api-access-lm9t5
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
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:35Z"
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
    - image: busybox:absent
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: Container image "busybox:absent" is not present with pull policy
            of Never
          reason: ErrImageNeverPull
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lm9t5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.71
    podIPs:
    - ip: 10.244.0.71
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:35Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:35Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-never-pull
    namespace: stock-image-never-pull-xxxzj2
    resourceVersion: "4018"
    uid: 14bf5e9f-ae7b-4c75-931e-5991b144e6ca
  kind: Event
  lastTimestamp: "2026-12-25T09:33:35Z"
  message: Successfully assigned stock-image-never-pull-xxxzj2/image-never-pull to
    podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:35Z"
    name: image-never-pull.18f47562015ef8b5
    namespace: stock-image-never-pull-xxxzj2
    uid: 602f92f7-9f7d-441c-bde3-8ebc30c67f9e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: stock-image-never-pull-xxxzj2
    resourceVersion: "4026"
    uid: 14bf5e9f-ae7b-4c75-931e-5991b144e6ca
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: Container image "busybox:absent" is not present with pull policy of Never
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-never-pull.18f475629dc77c3b
    namespace: stock-image-never-pull-xxxzj2
    uid: c8252810-e083-4f18-970a-6f120b686bc1
  reason: ErrImageNeverPull
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-never-pull
    namespace: stock-image-never-pull-xxxzj2
    resourceVersion: "4026"
    uid: 14bf5e9f-ae7b-4c75-931e-5991b144e6ca
  kind: Event
  lastTimestamp: "2026-12-25T09:34:16Z"
  message: 'Error: ErrImageNeverPull'
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: image-never-pull.18f475629dc844d8
    namespace: stock-image-never-pull-xxxzj2
    uid: 369cd852-cdd7-4db3-997c-f1537214d023
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
