apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:34Z"
    generation: 1
    name: sibling-healthy
    namespace: stock-sibling-healthy-82htfq
    uid: e722b6c2-3893-4fad-90e9-7ce45e7cecfb
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vz5vw
        readOnly: true
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: mail
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vz5vw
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
    - name: kube-api-access-vz5vw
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
      lastTransitionTime: "2026-12-26T10:30:36Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:30:34Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: busybox:1.36
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: secret "mail" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vz5vw
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://5986105d63bb9ba553076c7b64f78aea7796925a55ceb585276e533e4d379638
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: web
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-26T10:30:37Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vz5vw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.7
    hostIPs:
    - ip: 10.89.0.7
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.22
    podIPs:
    - ip: 10.244.0.22
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:30:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-82htfq
    resourceVersion: "726"
    uid: e722b6c2-3893-4fad-90e9-7ce45e7cecfb
  kind: Event
  lastTimestamp: "2026-12-26T10:30:34Z"
  message: Successfully assigned stock-sibling-healthy-82htfq/sibling-healthy to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-26T10:30:34Z"
    name: sibling-healthy.18f4c712bb927b8c
    namespace: stock-sibling-healthy-82htfq
    uid: 58382c39-c4d8-491a-afeb-19d68b4ac7b3
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-82htfq
    resourceVersion: "730"
    uid: e722b6c2-3893-4fad-90e9-7ce45e7cecfb
  kind: Event
  lastTimestamp: "2026-12-26T10:30:36Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sibling-healthy.18f4c7133711e532
    namespace: stock-sibling-healthy-82htfq
    uid: 2c5894fd-9a33-4d69-a383-5311018416b4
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
  firstTimestamp: "2026-12-26T10:30:36Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-82htfq
    resourceVersion: "730"
    uid: e722b6c2-3893-4fad-90e9-7ce45e7cecfb
  kind: Event
  lastTimestamp: "2026-12-26T10:30:36Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sibling-healthy.18f4c7133a817fd2
    namespace: stock-sibling-healthy-82htfq
    uid: 4ced3b62-88ea-418e-bb8d-5cafb3fdef05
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
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-82htfq
    resourceVersion: "730"
    uid: e722b6c2-3893-4fad-90e9-7ce45e7cecfb
  kind: Event
  lastTimestamp: "2026-12-26T10:30:37Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sibling-healthy.18f4c71368f9a58b
    namespace: stock-sibling-healthy-82htfq
    uid: dcb8f44d-0571-4e9f-a3fb-21e389d41fe6
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-82htfq
    resourceVersion: "730"
    uid: e722b6c2-3893-4fad-90e9-7ce45e7cecfb
  kind: Event
  lastTimestamp: "2026-12-26T10:31:02Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sibling-healthy.18f4c71369458556
    namespace: stock-sibling-healthy-82htfq
    uid: 97aeb98b-8291-4144-bea2-08d10cf29f34
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-26T10:30:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-82htfq
    resourceVersion: "730"
    uid: e722b6c2-3893-4fad-90e9-7ce45e7cecfb
  kind: Event
  lastTimestamp: "2026-12-26T10:31:02Z"
  message: 'Error: secret "mail" not found'
  metadata:
    creationTimestamp: "2026-12-26T10:30:37Z"
    name: sibling-healthy.18f4c713694ad11c
    namespace: stock-sibling-healthy-82htfq
    uid: 401686bf-40c1-4c59-8549-6b6a059d62b4
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
