apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    generation: 1
    name: secret-volume-key-missing
    namespace: stock-secret-volume-key-missing-mbrgz9
    uid: c4c74a5e-75dc-4400-ac3f-2f21e1c58cd7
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
      - mountPath: /mnt/keys
        name: keys
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-nff52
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
    - name: keys
      secret:
        defaultMode: 420
        items:
        - key: private
          path: private
        secretName: signing
    - name: kube-api-access-nff52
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
      lastTransitionTime: "2026-12-25T09:33:43Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:43Z"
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
          reason: ContainerCreating
      volumeMounts:
      - mountPath: /mnt/keys
        name: keys
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-nff52
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:43Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: stock-secret-volume-key-missing-mbrgz9
    resourceVersion: "4575"
    uid: c4c74a5e-75dc-4400-ac3f-2f21e1c58cd7
  kind: Event
  lastTimestamp: "2026-12-25T09:33:43Z"
  message: Successfully assigned stock-secret-volume-key-missing-mbrgz9/secret-volume-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-volume-key-missing.18f47563e4b200f3
    namespace: stock-secret-volume-key-missing-mbrgz9
    uid: 36d7e941-c4fb-468a-9356-0536b7d3405a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:43Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: stock-secret-volume-key-missing-mbrgz9
    resourceVersion: "4577"
    uid: c4c74a5e-75dc-4400-ac3f-2f21e1c58cd7
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'MountVolume.SetUp failed for volume "keys" : references non-existent secret
    key: private'
  metadata:
    creationTimestamp: "2026-12-25T09:33:43Z"
    name: secret-volume-key-missing.18f47563efdfa2fe
    namespace: stock-secret-volume-key-missing-mbrgz9
    uid: ce96173f-0a0c-4a38-9c18-4cc448b527c6
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
