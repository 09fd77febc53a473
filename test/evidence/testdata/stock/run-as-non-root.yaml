apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    generation: 1
    name: run-as-non-root
    namespace: stock-run-as-non-root-p4rhv5
    uid: 3ee93859-ae3c-4ba3-962c-83192a23c8cb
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
        name: kube-api-access-kvv4g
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
    - name: kube-api-access-kvv4g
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
      lastTransitionTime: "2026-12-25T08:34:19Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:16Z"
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
          message: 'container has runAsNonRoot and image will run as root (pod: "run-as-non-root_stock-run-as-non-root-p4rhv5(3ee93859-ae3c-4ba3-962c-83192a23c8cb)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kvv4g
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.192
    podIPs:
    - ip: 10.244.0.192
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:17Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-p4rhv5
    resourceVersion: "36253"
    uid: 3ee93859-ae3c-4ba3-962c-83192a23c8cb
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: Successfully assigned stock-run-as-non-root-p4rhv5/run-as-non-root to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: run-as-non-root.18f47225960e0928
    namespace: stock-run-as-non-root-p4rhv5
    uid: 1c9022aa-074b-4005-b72e-33ddeed2cfa6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-p4rhv5
    resourceVersion: "36257"
    uid: 3ee93859-ae3c-4ba3-962c-83192a23c8cb
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:20Z"
    name: run-as-non-root.18f472263ed8bc27
    namespace: stock-run-as-non-root-p4rhv5
    uid: 72f996be-4173-4c0f-a42c-dc3d8e64d9b2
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
  firstTimestamp: "2026-12-25T08:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-non-root
    namespace: stock-run-as-non-root-p4rhv5
    resourceVersion: "36257"
    uid: 3ee93859-ae3c-4ba3-962c-83192a23c8cb
  kind: Event
  lastTimestamp: "2026-12-25T08:34:51Z"
  message: 'Error: container has runAsNonRoot and image will run as root (pod: "run-as-non-root_stock-run-as-non-root-p4rhv5(3ee93859-ae3c-4ba3-962c-83192a23c8cb)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T08:34:20Z"
    name: run-as-non-root.18f4722641111c3c
    namespace: stock-run-as-non-root-p4rhv5
    uid: 4ad3f712-6d10-4cef-ae44-1b5c43679a80
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
