apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:33Z"
    generation: 1
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-sxffz5
    uid: 3345989b-2ac1-4a02-9804-e97c1205b5c2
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
        name: kube-api-access-wqwkx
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
    - name: unused
      secret:
        defaultMode: 420
        secretName: absent
    - name: kube-api-access-wqwkx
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
      lastTransitionTime: "2026-12-25T09:33:36Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6091813c54a20b8cc5e341778ec53644ca07bcac99ab58e1dbbfe5bdcf919393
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
          startedAt: "2026-12-25T09:33:36Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-wqwkx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.64
    podIPs:
    - ip: 10.244.0.64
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
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-sxffz5
    resourceVersion: "3938"
    uid: 3345989b-2ac1-4a02-9804-e97c1205b5c2
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: Successfully assigned stock-volume-not-mounted-sxffz5/volume-not-mounted
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: volume-not-mounted.18f47561c555004f
    namespace: stock-volume-not-mounted-sxffz5
    uid: f8a3e95f-883d-4378-bf0d-19dfa37a691b
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-sxffz5
    resourceVersion: "3939"
    uid: 3345989b-2ac1-4a02-9804-e97c1205b5c2
  kind: Event
  lastTimestamp: "2026-12-25T09:33:36Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: volume-not-mounted.18f475624c6719e0
    namespace: stock-volume-not-mounted-sxffz5
    uid: 1bb5847e-1eff-4cc4-96d3-baffd999b793
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-sxffz5
    resourceVersion: "3939"
    uid: 3345989b-2ac1-4a02-9804-e97c1205b5c2
  kind: Event
  lastTimestamp: "2026-12-25T09:33:36Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:36Z"
    name: volume-not-mounted.18f475624ee7ee25
    namespace: stock-volume-not-mounted-sxffz5
    uid: a954e4ad-e4c7-41a7-b3d6-4e9fd83cfcac
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: volume-not-mounted
    namespace: stock-volume-not-mounted-sxffz5
    resourceVersion: "3939"
    uid: 3345989b-2ac1-4a02-9804-e97c1205b5c2
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: volume-not-mounted.18f475627bebeb41
    namespace: stock-volume-not-mounted-sxffz5
    uid: 995a1143-49bb-4180-a6b0-32d99f7d399e
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
