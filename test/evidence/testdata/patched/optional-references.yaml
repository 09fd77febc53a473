apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    generation: 1
    name: optional-references
    namespace: patched-optional-references-nvmddz
    uid: cc320c93-6adb-4f64-a8b8-b0b4963e2573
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
        name: kube-api-access-86cnx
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
    - name: kube-api-access-86cnx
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
      lastTransitionTime: "2026-12-25T08:35:27Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:30Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:30Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:21Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9e4c2683a5d89829362182837a70f49410903e6870b5ace0aea031ff97a33912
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
          startedAt: "2026-12-25T08:35:29Z"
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
        name: kube-api-access-86cnx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Running
    podIP: 10.244.2.214
    podIPs:
    - ip: 10.244.2.214
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:21Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:21Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-nvmddz
    resourceVersion: "37700"
    uid: cc320c93-6adb-4f64-a8b8-b0b4963e2573
  kind: Event
  lastTimestamp: "2026-12-25T08:35:21Z"
  message: Successfully assigned patched-optional-references-nvmddz/optional-references
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:21Z"
    name: optional-references.18f472349fae8559
    namespace: patched-optional-references-nvmddz
    uid: 85329d33-6dd8-441e-802e-0a8158b10414
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-nvmddz
    resourceVersion: "37707"
    uid: cc320c93-6adb-4f64-a8b8-b0b4963e2573
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: optional-references.18f47235efe1deab
    namespace: patched-optional-references-nvmddz
    uid: 9abbea49-9514-49d3-b6a7-1e01f67b0010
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
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-nvmddz
    resourceVersion: "37707"
    uid: cc320c93-6adb-4f64-a8b8-b0b4963e2573
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: optional-references.18f472361e3e47aa
    namespace: patched-optional-references-nvmddz
    uid: 4a444ab5-16d1-426a-9b7a-5e234e5439d6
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
  firstTimestamp: "2026-12-25T08:35:29Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-nvmddz
    resourceVersion: "37707"
    uid: cc320c93-6adb-4f64-a8b8-b0b4963e2573
  kind: Event
  lastTimestamp: "2026-12-25T08:35:29Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:35:35Z"
    name: optional-references.18f47236940714ec
    namespace: patched-optional-references-nvmddz
    uid: 8a95acf2-eae2-4d2e-ad2c-2ab5512f0dfb
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
