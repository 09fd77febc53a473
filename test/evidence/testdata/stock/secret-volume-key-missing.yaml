apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:44Z"
    generation: 1
    name: secret-volume-key-missing
    namespace: stock-secret-volume-key-missing-xlcfkx
    uid: 422effb8-df49-4e52-aea2-40617509d4f4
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
        name: kube-api-access-rsf88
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
    - name: kube-api-access-rsf88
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
      lastTransitionTime: "2026-12-25T08:10:45Z"
      message: no pod sandbox exists
      observedGeneration: 1
      reason: PodSandboxNotReady
      status: "False"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:44Z"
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
        name: kube-api-access-rsf88
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:45Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: stock-secret-volume-key-missing-xlcfkx
    resourceVersion: "12766"
    uid: 422effb8-df49-4e52-aea2-40617509d4f4
  kind: Event
  lastTimestamp: "2026-12-25T08:10:45Z"
  message: Successfully assigned stock-secret-volume-key-missing-xlcfkx/secret-volume-key-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:45Z"
    name: secret-volume-key-missing.18f470dce07a7752
    namespace: stock-secret-volume-key-missing-xlcfkx
    uid: 7a3de739-bb7d-4d7f-a170-c1b58e3a2856
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:46Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-volume-key-missing
    namespace: stock-secret-volume-key-missing-xlcfkx
    resourceVersion: "12772"
    uid: 422effb8-df49-4e52-aea2-40617509d4f4
  kind: Event
  lastTimestamp: "2026-12-25T08:11:18Z"
  message: 'MountVolume.SetUp failed for volume "keys" : references non-existent secret
    key: private'
  metadata:
    creationTimestamp: "2026-12-25T08:10:51Z"
    name: secret-volume-key-missing.18f470dd2e0f3d3c
    namespace: stock-secret-volume-key-missing-xlcfkx
    uid: 32eec8e8-b4b8-4692-a824-6b1e92d6de01
  reason: FailedMount
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
