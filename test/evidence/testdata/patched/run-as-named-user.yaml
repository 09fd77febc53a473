apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    generation: 1
    name: run-as-named-user
    namespace: patched-run-as-named-user-b5hgn7
    uid: cf75bc5e-a1d5-400b-aae9-68babd92b225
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
        name: kube-api-access-rg25q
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
    - name: kube-api-access-rg25q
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
      lastTransitionTime: "2026-12-25T09:34:33Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:33Z"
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
            cannot verify user is non-root (pod: "run-as-named-user_patched-run-as-named-user-b5hgn7(cf75bc5e-a1d5-400b-aae9-68babd92b225)",
            container: main)'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-rg25q
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.87
    podIPs:
    - ip: 10.244.1.87
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:31Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-b5hgn7
    resourceVersion: "5905"
    uid: cf75bc5e-a1d5-400b-aae9-68babd92b225
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Successfully assigned patched-run-as-named-user-b5hgn7/run-as-named-user
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:31Z"
    name: run-as-named-user.18f4756f1cde4d94
    namespace: patched-run-as-named-user-b5hgn7
    uid: 1695fc40-7273-465e-9aac-e32ee9e2a210
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-b5hgn7
    resourceVersion: "5910"
    uid: cf75bc5e-a1d5-400b-aae9-68babd92b225
  kind: Event
  lastTimestamp: "2026-12-25T09:34:33Z"
  message: 'InvalidSecurityContext: container "main" has runAsNonRoot, but image "podstartup.test/named-user:1"
    gives its user as the name "nobody", and only a number can be checked'
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-named-user.18f4756f85ae75eb
    namespace: patched-run-as-named-user-b5hgn7
    uid: 0581a24a-a577-4282-99f6-fca1655f8d76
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
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-b5hgn7
    resourceVersion: "5910"
    uid: cf75bc5e-a1d5-400b-aae9-68babd92b225
  kind: Event
  lastTimestamp: "2026-12-25T09:34:58Z"
  message: Container image "podstartup.test/named-user:1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-named-user.18f4756f859bf1eb
    namespace: patched-run-as-named-user-b5hgn7
    uid: ee7b7e1b-e16c-43c8-b557-36bfde6ea2e1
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
  firstTimestamp: "2026-12-25T09:34:33Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: run-as-named-user
    namespace: patched-run-as-named-user-b5hgn7
    resourceVersion: "5910"
    uid: cf75bc5e-a1d5-400b-aae9-68babd92b225
  kind: Event
  lastTimestamp: "2026-12-25T09:34:58Z"
  message: 'Error: container has runAsNonRoot and image has non-numeric user (nobody),
    cannot verify user is non-root (pod: "run-as-named-user_patched-run-as-named-user-b5hgn7(cf75bc5e-a1d5-400b-aae9-68babd92b225)",
    container: main)'
  metadata:
    creationTimestamp: "2026-12-25T09:34:33Z"
    name: run-as-named-user.18f4756f85af1990
    namespace: patched-run-as-named-user-b5hgn7
    uid: 19132159-e672-480e-8724-c6dc31520f64
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
