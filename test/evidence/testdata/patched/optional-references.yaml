apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:03Z"
    generation: 1
    name: optional-references
    namespace: patched-optional-references-jdmvfp
    uid: 84dda60d-6bec-42b5-b18d-f24aa664879d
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
        name: kube-api-access-fjq98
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
    - name: kube-api-access-fjq98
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
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:11Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:03Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://66ac953e8e49e5b77e44c0a13f842d471ef599b590290486f756b7d0a382bb6a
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
          startedAt: "2026-12-25T08:12:10Z"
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
        name: kube-api-access-fjq98
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.215
    podIPs:
    - ip: 10.244.2.215
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:03Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:03Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-jdmvfp
    resourceVersion: "14304"
    uid: 84dda60d-6bec-42b5-b18d-f24aa664879d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:03Z"
  message: Successfully assigned patched-optional-references-jdmvfp/optional-references
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:06Z"
    name: optional-references.18f470ef3079de0b
    namespace: patched-optional-references-jdmvfp
    uid: 40e3c659-b0ea-4d6c-9f06-a477600f92bf
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-jdmvfp
    resourceVersion: "14317"
    uid: 84dda60d-6bec-42b5-b18d-f24aa664879d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:22Z"
    name: optional-references.18f470f0499ef5be
    namespace: patched-optional-references-jdmvfp
    uid: 8db7e60e-b2a0-44f4-af9c-048a464a4c6c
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
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-jdmvfp
    resourceVersion: "14317"
    uid: 84dda60d-6bec-42b5-b18d-f24aa664879d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:22Z"
    name: optional-references.18f470f05bb2b73f
    namespace: patched-optional-references-jdmvfp
    uid: fb25a9be-bd81-4544-9ea4-570257a60911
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
  firstTimestamp: "2026-12-25T08:12:11Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-jdmvfp
    resourceVersion: "14317"
    uid: 84dda60d-6bec-42b5-b18d-f24aa664879d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:11Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:23Z"
    name: optional-references.18f470f0f1580884
    namespace: patched-optional-references-jdmvfp
    uid: dbcce5c2-cf49-4fdd-959b-6f9c61afcc2e
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
