apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    generation: 1
    name: file-in-own-directory
    namespace: stock-file-in-own-directory-jrp6mg
    uid: b486ae88-4bb8-406a-b42c-d5a1561027a9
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
        name: kube-api-access-l94qr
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
        path: /tmp/file-in-own-directory/log.txt
        type: FileOrCreate
      name: file
    - hostPath:
        path: /tmp/file-in-own-directory
        type: DirectoryOrCreate
      name: directory
    - name: kube-api-access-l94qr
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
      lastTransitionTime: "2026-12-26T10:30:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:38Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:37Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2316cfbaaa37cb124182e178d06106b819a4b6a7dc844075f1d11771657f71a5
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
          startedAt: "2026-12-26T10:30:38Z"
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
        name: kube-api-access-l94qr
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.33
    podIPs:
    - ip: 10.244.0.33
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: file-in-own-directory
    namespace: stock-file-in-own-directory-jrp6mg
    resourceVersion: "997"
    uid: b486ae88-4bb8-406a-b42c-d5a1561027a9
  kind: Event
  lastTimestamp: "2026-12-26T10:30:37Z"
  message: Successfully assigned stock-file-in-own-directory-jrp6mg/file-in-own-directory
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: file-in-own-directory.18f4c7136c574a1e
    namespace: stock-file-in-own-directory-jrp6mg
    uid: 5422eb80-c360-452c-a7af-96a7786d5c2c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: file-in-own-directory
    namespace: stock-file-in-own-directory-jrp6mg
    resourceVersion: "1000"
    uid: b486ae88-4bb8-406a-b42c-d5a1561027a9
  kind: Event
  lastTimestamp: "2026-12-26T10:30:38Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:38Z"
    name: file-in-own-directory.18f4c713b3f31735
    namespace: stock-file-in-own-directory-jrp6mg
    uid: f8dbe1fc-a276-4b6a-bf1f-cdf7d8a5dc29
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
  firstTimestamp: "2026-12-26T10:30:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: file-in-own-directory
    namespace: stock-file-in-own-directory-jrp6mg
    resourceVersion: "1000"
    uid: b486ae88-4bb8-406a-b42c-d5a1561027a9
  kind: Event
  lastTimestamp: "2026-12-26T10:30:38Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:38Z"
    name: file-in-own-directory.18f4c713b5d72a6f
    namespace: stock-file-in-own-directory-jrp6mg
    uid: ea38ddba-25f9-4fbc-a660-24971988f7a6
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
  firstTimestamp: "2026-12-26T10:30:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: file-in-own-directory
    namespace: stock-file-in-own-directory-jrp6mg
    resourceVersion: "1000"
    uid: b486ae88-4bb8-406a-b42c-d5a1561027a9
  kind: Event
  lastTimestamp: "2026-12-26T10:30:38Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:38Z"
    name: file-in-own-directory.18f4c713c5347dcb
    namespace: stock-file-in-own-directory-jrp6mg
    uid: 8c658e69-e099-40d9-9fe7-68baea7992ba
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
