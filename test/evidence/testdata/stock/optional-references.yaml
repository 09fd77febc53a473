apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    generation: 1
    name: optional-references
    namespace: stock-optional-references-xwcwnw
    uid: 84cd1de9-cbd6-460c-84ee-3aad5020f5f1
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
        name: kube-api-access-bp7p5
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
    - name: kube-api-access-bp7p5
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
      lastTransitionTime: "2026-12-26T10:30:42Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:40Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:43Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:43Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:40Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://896bcbb284a40897540a0c16d19144d7ab83aa11fb29a580589ecf7517a1caaa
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
          startedAt: "2026-12-26T10:30:43Z"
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
        name: kube-api-access-bp7p5
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.48
    podIPs:
    - ip: 10.244.0.48
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:40Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:40Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-xwcwnw
    resourceVersion: "1245"
    uid: 84cd1de9-cbd6-460c-84ee-3aad5020f5f1
  kind: Event
  lastTimestamp: "2026-12-26T10:30:40Z"
  message: Successfully assigned stock-optional-references-xwcwnw/optional-references
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:40Z"
    name: optional-references.18f4c71431752ae2
    namespace: stock-optional-references-xwcwnw
    uid: 27207691-4c1b-4d78-9b18-3e651a70c649
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-xwcwnw
    resourceVersion: "1249"
    uid: 84cd1de9-cbd6-460c-84ee-3aad5020f5f1
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: optional-references.18f4c71489ebe338
    namespace: stock-optional-references-xwcwnw
    uid: 0a3ba444-87c6-4b65-be40-67c65e6d9455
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
  firstTimestamp: "2026-12-26T10:30:42Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-xwcwnw
    resourceVersion: "1249"
    uid: 84cd1de9-cbd6-460c-84ee-3aad5020f5f1
  kind: Event
  lastTimestamp: "2026-12-26T10:30:42Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: optional-references.18f4c7148f24fb4c
    namespace: stock-optional-references-xwcwnw
    uid: bb02fbfb-446c-423d-a961-884862a23ff0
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
  firstTimestamp: "2026-12-26T10:30:43Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-xwcwnw
    resourceVersion: "1249"
    uid: 84cd1de9-cbd6-460c-84ee-3aad5020f5f1
  kind: Event
  lastTimestamp: "2026-12-26T10:30:43Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:43Z"
    name: optional-references.18f4c714d36585a4
    namespace: stock-optional-references-xwcwnw
    uid: 2197add8-683b-44e1-a659-4ac5664ac0a9
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
