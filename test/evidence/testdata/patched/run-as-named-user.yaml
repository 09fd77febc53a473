apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    generation: 1
    name: run-as-named-user
    namespace: patched-run-as-named-user-xndkz5
    uid: d877eeaa-ea81-4d0f-bd89-e3cee6f08dab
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
        name: kube-api-access-kkh7x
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
    - name: kube-api-access-kkh7x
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
      lastTransitionTime: "2026-12-25T08:35:33Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:28Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:28Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:28Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:27Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:33Z"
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
            cannot verify user is non-root (pod: "run-as-named-user_patched-run-as-named-user-xndkz5(d877eeaa-ea81-4d0f-bd89-e3cee6f08dab)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kkh7x
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.223
    podIPs:
    - ip: 10.244.2.223
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:28Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-xndkz5
    resourceVersion: "37857"
    uid: d877eeaa-ea81-4d0f-bd89-e3cee6f08dab
  kind: Event
  lastTimestamp: "2026-12-25T08:35:27Z"
  message: Successfully assigned patched-run-as-named-user-xndkz5/run-as-named-user
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:27Z"
    name: run-as-named-user.18f472361cbc144d
    namespace: patched-run-as-named-user-xndkz5
    uid: ca5abb34-989e-48d4-9437-06012608daf6
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-xndkz5
    resourceVersion: "37858"
    uid: d877eeaa-ea81-4d0f-bd89-e3cee6f08dab
  kind: Event
  lastTimestamp: "2026-12-25T08:35:33Z"
  message: 'InvalidSecurityContext: container "main" has runAsNonRoot, but image "podstartup.test/named-user:1"
    gives its user as the name "nobody", and only a number can be checked'
  metadata:
    creationTimestamp: "2026-12-25T08:35:33Z"
    name: run-as-named-user.18f4723768c92f23
    namespace: patched-run-as-named-user-xndkz5
    uid: a7f50e63-2763-4e0b-83ec-64bea8845f46
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-xndkz5
    resourceVersion: "37858"
    uid: d877eeaa-ea81-4d0f-bd89-e3cee6f08dab
  kind: Event
  lastTimestamp: "2026-12-25T08:36:02Z"
  message: Container image "podstartup.test/named-user:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: run-as-named-user.18f47237687e4647
    namespace: patched-run-as-named-user-xndkz5
    uid: deb04c1a-c1ef-4e69-844a-db96b4a46c0d
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-xndkz5
    resourceVersion: "37858"
    uid: d877eeaa-ea81-4d0f-bd89-e3cee6f08dab
  kind: Event
  lastTimestamp: "2026-12-25T08:36:02Z"
  message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody),
    cannot verify user is non-root (pod: "run-as-named-user_patched-run-as-named-user-xndkz5(d877eeaa-ea81-4d0f-bd89-e3cee6f08dab)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T08:35:37Z"
    name: run-as-named-user.18f4723768c9ebc7
    namespace: patched-run-as-named-user-xndkz5
    uid: aa01434d-f9b0-498f-b7ec-071bbbaca9c6
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
