apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    generation: 1
    name: secret-unreadable
    namespace: patched-secret-unreadable-sh6r58
    uid: f0c7676b-a749-4895-9273-72b6db4f0d0d
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: present
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dgmgw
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
    - name: kube-api-access-dgmgw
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
      lastTransitionTime: "2026-12-25T08:12:25Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:13Z"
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
          message: 'failed to sync secret cache: timed out waiting for the condition'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dgmgw
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.239
    podIPs:
    - ip: 10.244.2.239
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-sh6r58
    resourceVersion: "14585"
    uid: f0c7676b-a749-4895-9273-72b6db4f0d0d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:13Z"
  message: Successfully assigned patched-secret-unreadable-sh6r58/secret-unreadable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:13Z"
    name: secret-unreadable.18f470f16fa8ebb2
    namespace: patched-secret-unreadable-sh6r58
    uid: c7a496bc-8005-4f51-87d1-ff329cdb8254
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:25Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-sh6r58
    resourceVersion: "14597"
    uid: f0c7676b-a749-4895-9273-72b6db4f0d0d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:57Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: secret-unreadable.18f470f42bab80a5
    namespace: patched-secret-unreadable-sh6r58
    uid: 504b8049-ca66-4518-9b01-0e1313f3766b
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-sh6r58
    resourceVersion: "14597"
    uid: f0c7676b-a749-4895-9273-72b6db4f0d0d
  kind: Event
  lastTimestamp: "2026-12-25T08:12:44Z"
  message: 'Error: failed to sync secret cache: timed out waiting for the condition'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: secret-unreadable.18f470f4a3ff6614
    namespace: patched-secret-unreadable-sh6r58
    uid: ed613599-1f26-49f4-b53b-06ef87a45e79
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
