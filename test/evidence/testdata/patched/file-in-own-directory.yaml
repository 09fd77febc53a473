apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    generation: 1
    name: file-in-own-directory
    namespace: patched-file-in-own-directory-7lqrm6
    uid: 26083a15-ce3d-45bd-9d0a-28f518409363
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
      - mountPath: /mnt/file
        name: file
      - mountPath: /mnt/directory
        name: directory
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zfk5h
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
    - hostPath:
        path: /tmp/file-in-own-directory/log.txt
        type: FileOrCreate
      name: file
    - hostPath:
        path: /tmp/file-in-own-directory
        type: DirectoryOrCreate
      name: directory
    - name: kube-api-access-zfk5h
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
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:24Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:23Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9f3f8015fec5bbc734438865f5e35f4c58d6d9fe2af4772ba4d3415b49b81b42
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
          startedAt: "2026-12-26T10:31:24Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/file
        name: file
      - mountPath: /mnt/directory
        name: directory
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zfk5h
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.24
    podIPs:
    - ip: 10.244.1.24
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:23Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: file-in-own-directory
    namespace: patched-file-in-own-directory-7lqrm6
    resourceVersion: "2546"
    uid: 26083a15-ce3d-45bd-9d0a-28f518409363
  kind: Event
  lastTimestamp: "2026-12-26T10:31:23Z"
  message: Successfully assigned patched-file-in-own-directory-7lqrm6/file-in-own-directory
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:23Z"
    name: file-in-own-directory.18f4c71e110cfe05
    namespace: patched-file-in-own-directory-7lqrm6
    uid: 101299cb-0bb0-480f-b477-af48ce4bddf6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:23Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: file-in-own-directory
    namespace: patched-file-in-own-directory-7lqrm6
    resourceVersion: "2549"
    uid: 26083a15-ce3d-45bd-9d0a-28f518409363
  kind: Event
  lastTimestamp: "2026-12-26T10:31:23Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: file-in-own-directory.18f4c71e3ecb57a3
    namespace: patched-file-in-own-directory-7lqrm6
    uid: dcdcc655-a7c5-451d-9db3-efdade3bd1e2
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
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: file-in-own-directory
    namespace: patched-file-in-own-directory-7lqrm6
    resourceVersion: "2549"
    uid: 26083a15-ce3d-45bd-9d0a-28f518409363
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: file-in-own-directory.18f4c71e43a7b196
    namespace: patched-file-in-own-directory-7lqrm6
    uid: dcfc7516-41ca-46bf-bb4b-ea5b9bef9681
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
  firstTimestamp: "2026-12-26T10:31:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: file-in-own-directory
    namespace: patched-file-in-own-directory-7lqrm6
    resourceVersion: "2549"
    uid: 26083a15-ce3d-45bd-9d0a-28f518409363
  kind: Event
  lastTimestamp: "2026-12-26T10:31:24Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:24Z"
    name: file-in-own-directory.18f4c71e50681d94
    namespace: patched-file-in-own-directory-7lqrm6
    uid: 0426bf5f-f344-42f6-bb40-c2eb3a08bbb2
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
