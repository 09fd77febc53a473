apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example: refresh
    creationTimestamp: "2026-12-26T10:30:31Z"
    generation: 1
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-5lhrxw
    uid: 160b99ce-5fc1-4e53-b6a0-c54fd02fba9e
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
        name: kube-api-access-5784n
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
    - name: certs
      secret:
        defaultMode: 420
        secretName: short-lived
    - name: kube-api-access-5784n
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
      lastTransitionTime: "2026-12-26T10:30:32Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:31Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:33Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:33Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:31Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a7523d7ffe02afaf27e65e1f1b8e9c63f303b77c3e1c49a89bacd23354014197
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
          startedAt: "2026-12-26T10:30:33Z"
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
        name: kube-api-access-5784n
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.12
    podIPs:
    - ip: 10.244.0.12
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-26T10:30:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-5lhrxw
    resourceVersion: "509"
    uid: 160b99ce-5fc1-4e53-b6a0-c54fd02fba9e
  kind: Event
  lastTimestamp: "2026-12-26T10:30:31Z"
  message: Successfully assigned stock-running-secret-deleted-5lhrxw/running-secret-deleted
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:31Z"
    name: running-secret-deleted.18f4c711ef2f6893
    namespace: stock-running-secret-deleted-5lhrxw
    uid: cd107a70-3ade-4e35-9388-103d8302a3f8
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-5lhrxw
    resourceVersion: "511"
    uid: 160b99ce-5fc1-4e53-b6a0-c54fd02fba9e
  kind: Event
  lastTimestamp: "2026-12-26T10:30:32Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:32Z"
    name: running-secret-deleted.18f4c7125b74346a
    namespace: stock-running-secret-deleted-5lhrxw
    uid: 753c214b-79c8-4ac3-ad90-6e52a489d993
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
  firstTimestamp: "2026-12-26T10:30:32Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-5lhrxw
    resourceVersion: "511"
    uid: 160b99ce-5fc1-4e53-b6a0-c54fd02fba9e
  kind: Event
  lastTimestamp: "2026-12-26T10:30:32Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:33Z"
    name: running-secret-deleted.18f4c7125f72e498
    namespace: stock-running-secret-deleted-5lhrxw
    uid: 505cee1f-c28c-4dc5-9b73-984f6fa5f062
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
  firstTimestamp: "2026-12-26T10:30:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-5lhrxw
    resourceVersion: "511"
    uid: 160b99ce-5fc1-4e53-b6a0-c54fd02fba9e
  kind: Event
  lastTimestamp: "2026-12-26T10:30:33Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:34Z"
    name: running-secret-deleted.18f4c7128af45f0e
    namespace: stock-running-secret-deleted-5lhrxw
    uid: a0214879-4446-4dba-bc4c-9df60c83c161
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: running-secret-deleted
    namespace: stock-running-secret-deleted-5lhrxw
    resourceVersion: "511"
    uid: 160b99ce-5fc1-4e53-b6a0-c54fd02fba9e
  kind: Event
  lastTimestamp: "2026-12-26T10:31:06Z"
  message: 'MountVolume.SetUp failed for volume "certs" : secret "short-lived" not
    found'
  metadata:
    creationTimestamp: "2026-12-26T10:30:35Z"
    name: running-secret-deleted.18f4c712bc5a6445
    namespace: stock-running-secret-deleted-5lhrxw
    uid: a060c207-66ac-4830-9284-6310702825df
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
