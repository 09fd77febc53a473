apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    generation: 1
    name: run-as-named-user
    namespace: patched-run-as-named-user-6hpms9
    uid: d6bcdde9-b13a-46a1-8fb5-49b5476ef762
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
        name: kube-api-access-l9frx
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
    - name: kube-api-access-l9frx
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
      lastTransitionTime: "2026-12-25T08:12:15Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:08Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:15Z"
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
            cannot verify user is non-root (pod: "run-as-named-user_patched-run-as-named-user-6hpms9(d6bcdde9-b13a-46a1-8fb5-49b5476ef762)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-l9frx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.221
    podIPs:
    - ip: 10.244.2.221
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:08Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:08Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-6hpms9
    resourceVersion: "14415"
    uid: d6bcdde9-b13a-46a1-8fb5-49b5476ef762
  kind: Event
  lastTimestamp: "2026-12-25T08:12:08Z"
  message: Successfully assigned patched-run-as-named-user-6hpms9/run-as-named-user
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:08Z"
    name: run-as-named-user.18f470f04d1ab796
    namespace: patched-run-as-named-user-6hpms9
    uid: eafa2766-69e1-4c2f-a26a-ce7da75f61d5
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-6hpms9
    resourceVersion: "14423"
    uid: d6bcdde9-b13a-46a1-8fb5-49b5476ef762
  kind: Event
  lastTimestamp: "2026-12-25T08:12:15Z"
  message: 'InvalidSecurityContext: container "main" has runAsNonRoot, but image "podstartup.test/named-user:1"
    gives its user as the name "nobody", and only a number can be checked'
  metadata:
    creationTimestamp: "2026-12-25T08:12:15Z"
    name: run-as-named-user.18f470f1fb85ef65
    namespace: patched-run-as-named-user-6hpms9
    uid: 2bd9cbde-9a8c-4e4c-ac6f-563b7ccb8199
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
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-6hpms9
    resourceVersion: "14423"
    uid: d6bcdde9-b13a-46a1-8fb5-49b5476ef762
  kind: Event
  lastTimestamp: "2026-12-25T08:12:56Z"
  message: Container image "podstartup.test/named-user:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: run-as-named-user.18f470f1e2a0f299
    namespace: patched-run-as-named-user-6hpms9
    uid: 8b75b3b1-cb89-4b8c-8be2-e0e1174f970a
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
  firstTimestamp: "2026-12-25T08:12:15Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-6hpms9
    resourceVersion: "14423"
    uid: d6bcdde9-b13a-46a1-8fb5-49b5476ef762
  kind: Event
  lastTimestamp: "2026-12-25T08:12:56Z"
  message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody),
    cannot verify user is non-root (pod: "run-as-named-user_patched-run-as-named-user-6hpms9(d6bcdde9-b13a-46a1-8fb5-49b5476ef762)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T08:12:28Z"
    name: run-as-named-user.18f470f1fbb7a091
    namespace: patched-run-as-named-user-6hpms9
    uid: a243066c-3fb5-44de-b544-adbce817488d
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
