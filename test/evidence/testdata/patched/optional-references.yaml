apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    generation: 1
    name: optional-references
    namespace: patched-optional-references-httrcj
    uid: a44dc552-8073-4be5-8c18-cb9c4247c864
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: ABSENT
        valueFrom:
          configMapKeyRef:
            key: absent
            name: present
            optional: true
      envFrom:
      - secretRef:
          name: absent
          optional: true
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4jvkt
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
    - configMap:
        defaultMode: 420
        name: absent
        optional: true
      name: conf
    - name: kube-api-access-4jvkt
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
      lastTransitionTime: "2026-12-26T10:31:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:28Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:28Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:25Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7c8c699cd6eed2674a30c5f13df780569a4f37d9a15055a298e13e920955ffda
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
          startedAt: "2026-12-26T10:31:28Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-4jvkt
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.36
    podIPs:
    - ip: 10.244.1.36
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:25Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:25Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-httrcj
    resourceVersion: "2772"
    uid: a44dc552-8073-4be5-8c18-cb9c4247c864
  kind: Event
  lastTimestamp: "2026-12-26T10:31:25Z"
  message: Successfully assigned patched-optional-references-httrcj/optional-references
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:25Z"
    name: optional-references.18f4c71ea18ff8d7
    namespace: patched-optional-references-httrcj
    uid: c864ffdc-76da-4873-a45a-3bf246544585
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-httrcj
    resourceVersion: "2773"
    uid: a44dc552-8073-4be5-8c18-cb9c4247c864
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:27Z"
    name: optional-references.18f4c71f1c3a2a52
    namespace: patched-optional-references-httrcj
    uid: a9ef1165-57fa-4de8-a8b1-d3095129b597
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
  firstTimestamp: "2026-12-26T10:31:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-httrcj
    resourceVersion: "2773"
    uid: a44dc552-8073-4be5-8c18-cb9c4247c864
  kind: Event
  lastTimestamp: "2026-12-26T10:31:27Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: optional-references.18f4c71f21bf9cae
    namespace: patched-optional-references-httrcj
    uid: 82dc91ac-eb31-428f-b4ef-9fbc5535daf9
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
  firstTimestamp: "2026-12-26T10:31:28Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-httrcj
    resourceVersion: "2773"
    uid: a44dc552-8073-4be5-8c18-cb9c4247c864
  kind: Event
  lastTimestamp: "2026-12-26T10:31:28Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:31:28Z"
    name: optional-references.18f4c71f387111b9
    namespace: patched-optional-references-httrcj
    uid: f4dca853-87f6-4acd-a289-5317968c71f1
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
