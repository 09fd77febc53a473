apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:13Z"
    generation: 1
    name: run-as-named-user
    namespace: patched-run-as-named-user-98j6zw
    uid: 29ebf252-c362-4222-8f27-efb1e33c9df9
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: podstartup.test/named-user:1
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-r2wcm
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
    securityContext:
      runAsNonRoot: true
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
    - name: kube-api-access-r2wcm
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
      lastTransitionTime: "2026-12-26T10:31:15Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:13Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:13Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-26T10:31:15Z"
      message: container "main" has runAsNonRoot, but image "podstartup.test/named-user:1"
        gives its user as the name "nobody", and only a number can be checked
      observedGeneration: 1
      reason: InvalidSecurityContext
      status: "True"
      type: FailedToStartup
    containerStatuses:
    - image: podstartup.test/named-user:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'container has runAsNonRoot and image has non-numeric user (nobody),
            cannot verify user is non-root (pod: "run-as-named-user_patched-run-as-named-user-98j6zw(29ebf252-c362-4222-8f27-efb1e33c9df9)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-r2wcm
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.8
    hostIPs:
    - ip: 10.89.0.8
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.2
    podIPs:
    - ip: 10.244.1.2
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-26T10:31:13Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-98j6zw
    resourceVersion: "2016"
    uid: 29ebf252-c362-4222-8f27-efb1e33c9df9
  kind: Event
  lastTimestamp: "2026-12-26T10:31:13Z"
  message: Successfully assigned patched-run-as-named-user-98j6zw/run-as-named-user
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-26T10:31:14Z"
    name: run-as-named-user.18f4c71bdd557456
    namespace: patched-run-as-named-user-98j6zw
    uid: 8612c85f-50a1-44c8-bf9f-6b0e30834a29
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-98j6zw
    resourceVersion: "2026"
    uid: 29ebf252-c362-4222-8f27-efb1e33c9df9
  kind: Event
  lastTimestamp: "2026-12-26T10:31:15Z"
  message: 'InvalidSecurityContext: container "main" has runAsNonRoot, but image "podstartup.test/named-user:1"
    gives its user as the name "nobody", and only a number can be checked'
  metadata:
    creationTimestamp: "2026-12-26T10:31:15Z"
    name: run-as-named-user.18f4c71c4e4d9a58
    namespace: patched-run-as-named-user-98j6zw
    uid: fb8e22f2-6dfe-43be-9da4-e71f84bc69e2
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-98j6zw
    resourceVersion: "2026"
    uid: 29ebf252-c362-4222-8f27-efb1e33c9df9
  kind: Event
  lastTimestamp: "2026-12-26T10:31:52Z"
  message: Container image "podstartup.test/named-user:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-26T10:31:15Z"
    name: run-as-named-user.18f4c71c4c71ec97
    namespace: patched-run-as-named-user-98j6zw
    uid: 8cdd99e8-5cfe-48b9-adaa-0cab178f4e08
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-26T10:31:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-98j6zw
    resourceVersion: "2026"
    uid: 29ebf252-c362-4222-8f27-efb1e33c9df9
  kind: Event
  lastTimestamp: "2026-12-26T10:31:52Z"
  message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody),
    cannot verify user is non-root (pod: "run-as-named-user_patched-run-as-named-user-98j6zw(29ebf252-c362-4222-8f27-efb1e33c9df9)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-26T10:31:16Z"
    name: run-as-named-user.18f4c71c4dee5d7d
    namespace: patched-run-as-named-user-98j6zw
    uid: 8aacf071-d82e-4007-8211-d23aa6d99c0c
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
