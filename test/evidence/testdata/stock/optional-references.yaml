apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    generation: 1
    name: optional-references
    namespace: stock-optional-references-rz5jjx
    uid: 99d6b021-9f6e-4230-9b73-4bc42ff5104f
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
        name: kube-api-access-cljvh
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
    - configMap:
        defaultMode: 420
        name: absent
        optional: true
      name: conf
    - name: kube-api-access-cljvh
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
      lastTransitionTime: "2026-12-25T08:34:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:17Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://41deef44d4ec3a3c5d854f53d5b7955cc4b5a4a8ba4920eb5ad5cef6ae92b24d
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
          startedAt: "2026-12-25T08:34:17Z"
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
        name: kube-api-access-cljvh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.181
    podIPs:
    - ip: 10.244.0.181
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:14Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-rz5jjx
    resourceVersion: "36094"
    uid: 99d6b021-9f6e-4230-9b73-4bc42ff5104f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:14Z"
  message: Successfully assigned stock-optional-references-rz5jjx/optional-references
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: optional-references.18f472251b268852
    namespace: stock-optional-references-rz5jjx
    uid: 49e14d0d-960d-4038-aff7-ec85ca1ab619
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-rz5jjx
    resourceVersion: "36097"
    uid: 99d6b021-9f6e-4230-9b73-4bc42ff5104f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: optional-references.18f4722560d539a9
    namespace: stock-optional-references-rz5jjx
    uid: 9f32d825-0c90-4d31-9ecc-c8dc0da8caba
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
  firstTimestamp: "2026-12-25T08:34:16Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-rz5jjx
    resourceVersion: "36097"
    uid: 99d6b021-9f6e-4230-9b73-4bc42ff5104f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:16Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:34:16Z"
    name: optional-references.18f472256387a53e
    namespace: stock-optional-references-rz5jjx
    uid: 95084149-bcba-4171-9d9e-0c1f8eafa4c4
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
  firstTimestamp: "2026-12-25T08:34:17Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-rz5jjx
    resourceVersion: "36097"
    uid: 99d6b021-9f6e-4230-9b73-4bc42ff5104f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:17Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:34:17Z"
    name: optional-references.18f47225a5b2630d
    namespace: stock-optional-references-rz5jjx
    uid: a932fca3-a5e4-47b0-8d68-4c82dd2f188d
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
