apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:40Z"
    generation: 1
    name: run-as-non-root
    namespace: stock-run-as-non-root-s6tjkx
    uid: 6e78159e-7a3f-4fc1-89cd-bf1af10d3e09
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      securityContext:
        runAsNonRoot: true
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-64nwr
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
    - name: kube-api-access-64nwr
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
      lastTransitionTime: "2026-12-25T08:10:55Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:41Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:40Z"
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
          message: 'container has runAsNonRoot and image will run as root (pod: "run-as-non-root_stock-run-as-non-root-s6tjkx(6e78159e-7a3f-4fc1-89cd-bf1af10d3e09)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-64nwr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.149
    podIPs:
    - ip: 10.244.0.149
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:41Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:41Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-s6tjkx
    resourceVersion: "12628"
    uid: 6e78159e-7a3f-4fc1-89cd-bf1af10d3e09
  kind: Event
  lastTimestamp: "2026-12-25T08:10:41Z"
  message: Successfully assigned stock-run-as-non-root-s6tjkx/run-as-non-root to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:41Z"
    name: run-as-non-root.18f470dbf1f5a11a
    namespace: stock-run-as-non-root-s6tjkx
    uid: b3275d18-5d4b-4c79-b85c-c123ef7ef4ae
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-s6tjkx
    resourceVersion: "12638"
    uid: 6e78159e-7a3f-4fc1-89cd-bf1af10d3e09
  kind: Event
  lastTimestamp: "2026-12-25T08:11:24Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: run-as-non-root.18f470df338f8633
    namespace: stock-run-as-non-root-s6tjkx
    uid: 3b300d6b-4e99-4502-ad72-228a4d0c589f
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
  firstTimestamp: "2026-12-25T08:10:55Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-s6tjkx
    resourceVersion: "12638"
    uid: 6e78159e-7a3f-4fc1-89cd-bf1af10d3e09
  kind: Event
  lastTimestamp: "2026-12-25T08:11:24Z"
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "run-as-non-root_stock-run-as-non-root-s6tjkx(6e78159e-7a3f-4fc1-89cd-bf1af10d3e09)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T08:10:55Z"
    name: run-as-non-root.18f470df352af1bd
    namespace: stock-run-as-non-root-s6tjkx
    uid: e18a99ac-8d89-4f0e-9a8b-e42d37ca8e50
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
