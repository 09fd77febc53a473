apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example: refresh
    creationTimestamp: "2026-12-25T08:12:09Z"
    generation: 1
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-ng747q
    uid: 6b1a9331-efc0-4542-baea-e9ee21b9c907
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
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-55nz2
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: short-lived
    - name: kube-api-access-55nz2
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
      lastTransitionTime: "2026-12-25T08:12:20Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:27Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:27Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:09Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fde34818a2e7f8788d0690ded2eeea1be321ec63f0d3246c93ad7c05e909aa9b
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
          startedAt: "2026-12-25T08:12:26Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/certs
        name: certs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-55nz2
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.231
    podIPs:
    - ip: 10.244.2.231
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T08:12:09Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:09Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-ng747q
    resourceVersion: "14450"
    uid: 6b1a9331-efc0-4542-baea-e9ee21b9c907
  kind: Event
  lastTimestamp: "2026-12-25T08:12:09Z"
  message: Successfully assigned patched-running-secret-deleted-ng747q/running-secret-deleted
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:09Z"
    name: running-secret-deleted.18f470f07936bf4b
    namespace: patched-running-secret-deleted-ng747q
    uid: d8fc79d9-7dc7-46e3-a2cd-65b72a630837
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-ng747q
    resourceVersion: "14461"
    uid: 6b1a9331-efc0-4542-baea-e9ee21b9c907
  kind: Event
  lastTimestamp: "2026-12-25T08:12:20Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: running-secret-deleted.18f470f31816f228
    namespace: patched-running-secret-deleted-ng747q
    uid: c9490463-9445-4775-8054-14406e0ccba2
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
  firstTimestamp: "2026-12-25T08:12:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-ng747q
    resourceVersion: "14461"
    uid: 6b1a9331-efc0-4542-baea-e9ee21b9c907
  kind: Event
  lastTimestamp: "2026-12-25T08:12:24Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: running-secret-deleted.18f470f3ff53c734
    namespace: patched-running-secret-deleted-ng747q
    uid: a7fedc3b-5db3-4528-871b-f38c1bc2bf0c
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
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-ng747q
    resourceVersion: "14461"
    uid: 6b1a9331-efc0-4542-baea-e9ee21b9c907
  kind: Event
  lastTimestamp: "2026-12-25T08:12:26Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: running-secret-deleted.18f470f479334bba
    namespace: patched-running-secret-deleted-ng747q
    uid: 14796f93-cd62-4cc5-ba36-bd02a077e238
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:28Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: patched-running-secret-deleted-ng747q
    resourceVersion: "14461"
    uid: 6b1a9331-efc0-4542-baea-e9ee21b9c907
  kind: Event
  lastTimestamp: "2026-12-25T08:12:44Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "short-lived" not
    found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: running-secret-deleted.18f470f4f8abf5ee
    namespace: patched-running-secret-deleted-ng747q
    uid: 10209a83-fcf0-4856-8d84-7003a64395fa
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
