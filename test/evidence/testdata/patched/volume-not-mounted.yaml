apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:08Z"
    generation: 1
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-5pbrxs
    uid: 3785a06b-1943-494c-aff7-9dbbf5fbb0be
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
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kpjdm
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
    - name: unused
      secret:
        defaultMode: 420
        secretName: absent
    - name: kube-api-access-kpjdm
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
      lastTransitionTime: "2026-12-25T08:35:09Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4cf48069a7422c3ec404263123b650e105e1d3feb9343f4aa259e30512424884
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T08:35:10Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kpjdm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.197
    podIPs:
    - ip: 10.244.2.197
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:08Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-5pbrxs
    resourceVersion: "37378"
    uid: 3785a06b-1943-494c-aff7-9dbbf5fbb0be
  kind: Event
  lastTimestamp: "2026-12-25T08:35:09Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:09Z"
    name: volume-not-mounted.18f47231e7f322f1
    namespace: patched-volume-not-mounted-5pbrxs
    uid: 16324304-fddc-4073-9914-56e969b108d7
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:09Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-5pbrxs
    resourceVersion: "37378"
    uid: 3785a06b-1943-494c-aff7-9dbbf5fbb0be
  kind: Event
  lastTimestamp: "2026-12-25T08:35:09Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    name: volume-not-mounted.18f47231e9e36926
    namespace: patched-volume-not-mounted-5pbrxs
    uid: 232b84d3-8421-4e28-8498-9a9e0ce703d9
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:10Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-5pbrxs
    resourceVersion: "37378"
    uid: 3785a06b-1943-494c-aff7-9dbbf5fbb0be
  kind: Event
  lastTimestamp: "2026-12-25T08:35:10Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    name: volume-not-mounted.18f47231f246f2dd
    namespace: patched-volume-not-mounted-5pbrxs
    uid: dafde7e9-0115-4172-8fd0-69a920726bdf
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: volume-not-mounted
    namespace: patched-volume-not-mounted-5pbrxs
    resourceVersion: "37373"
    uid: 3785a06b-1943-494c-aff7-9dbbf5fbb0be
  kind: Event
  lastTimestamp: "2026-12-25T08:35:08Z"
  message: Successfully assigned patched-volume-not-mounted-5pbrxs/volume-not-mounted
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    name: volume-not-mounted.18f47231962ea055
    namespace: patched-volume-not-mounted-5pbrxs
    uid: b0624ae4-332f-41ca-970a-73e73c13ef28
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
kind: List
metadata: {}
