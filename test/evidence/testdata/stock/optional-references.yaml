apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    generation: 1
    name: optional-references
    namespace: stock-optional-references-bgxb58
    uid: c79f9e7d-916e-44b5-bcf5-1b14406eee43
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
        name: kube-api-access-tzc49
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
    - name: kube-api-access-tzc49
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
      lastTransitionTime: "2026-12-25T09:33:38Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:39Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://98bf90b06f245cb08358f5f057389cd2fe930ddedc6b437bbe5f6d6b3b0afb92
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
          startedAt: "2026-12-25T09:33:39Z"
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
        name: kube-api-access-tzc49
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.83
    podIPs:
    - ip: 10.244.0.83
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:37Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-bgxb58
    resourceVersion: "4208"
    uid: c79f9e7d-916e-44b5-bcf5-1b14406eee43
  kind: Event
  lastTimestamp: "2026-12-25T09:33:37Z"
  message: Successfully assigned stock-optional-references-bgxb58/optional-references
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: optional-references.18f47562aeed0b89
    namespace: stock-optional-references-bgxb58
    uid: 6ac93ffc-2e20-4584-942e-75f7f9baf6c4
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:38Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-bgxb58
    resourceVersion: "4210"
    uid: c79f9e7d-916e-44b5-bcf5-1b14406eee43
  kind: Event
  lastTimestamp: "2026-12-25T09:33:38Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: optional-references.18f47562eda1b8de
    namespace: stock-optional-references-bgxb58
    uid: b8d6b07e-34ef-4e3e-a087-ba64dce67e88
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
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-bgxb58
    resourceVersion: "4210"
    uid: c79f9e7d-916e-44b5-bcf5-1b14406eee43
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: optional-references.18f47562f2ef6f1b
    namespace: stock-optional-references-bgxb58
    uid: 10d1e434-5668-4489-967c-e25e379d1967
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
  firstTimestamp: "2026-12-25T09:33:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: stock-optional-references-bgxb58
    resourceVersion: "4210"
    uid: c79f9e7d-916e-44b5-bcf5-1b14406eee43
  kind: Event
  lastTimestamp: "2026-12-25T09:33:39Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:39Z"
    name: optional-references.18f475631b2162e6
    namespace: stock-optional-references-bgxb58
    uid: 6580c2c3-a4cb-44d3-bec3-0d6b37a84765
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
kind: List
metadata: {}
