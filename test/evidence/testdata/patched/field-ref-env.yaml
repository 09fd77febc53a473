apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:11:44Z"
    generation: 1
    name: field-ref-env
    namespace: patched-field-ref-env-p2b97n
    uid: 3ac51b39-2fb1-44c6-9038-074a9b76e5f0
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: CPUS
        valueFrom:
          resourceFieldRef:
            containerName: worker
            divisor: "0"
            resource: limits.cpu
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-td7kh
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
    - name: kube-api-access-td7kh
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
      lastTransitionTime: "2026-12-25T08:11:48Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:44Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:11:48Z"
      message: container "main" reads the resources of container "worker", which is
        not in this pod
      observedGeneration: 1
      reason: InvalidFieldReference
      status: "True"
      type: FailedToStartup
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
          message: container worker not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-td7kh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.196
    podIPs:
    - ip: 10.244.2.196
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:11:45Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-p2b97n
    resourceVersion: "14028"
    uid: 3ac51b39-2fb1-44c6-9038-074a9b76e5f0
  kind: Event
  lastTimestamp: "2026-12-25T08:11:45Z"
  message: Successfully assigned patched-field-ref-env-p2b97n/field-ref-env to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:11:45Z"
    name: field-ref-env.18f470eae16dc775
    namespace: patched-field-ref-env-p2b97n
    uid: 6cbcc189-751a-40e3-9a04-f95b084c9bff
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:48Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-p2b97n
    resourceVersion: "14040"
    uid: 3ac51b39-2fb1-44c6-9038-074a9b76e5f0
  kind: Event
  lastTimestamp: "2026-12-25T08:11:48Z"
  message: 'InvalidFieldReference: container "main" reads the resources of container
    "worker", which is not in this pod'
  metadata:
    creationTimestamp: "2026-12-25T08:11:49Z"
    name: field-ref-env.18f470eb8c769d61
    namespace: patched-field-ref-env-p2b97n
    uid: 71bb33de-89d1-4a84-b15d-7fac2a076c82
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-p2b97n
    resourceVersion: "14040"
    uid: 3ac51b39-2fb1-44c6-9038-074a9b76e5f0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:02Z"
    name: field-ref-env.18f470eb8c62fa95
    namespace: patched-field-ref-env-p2b97n
    uid: ac6bd440-fc4e-481e-b5f9-20f9cdf50bc4
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 7
  eventTime: null
  firstTimestamp: "2026-12-25T08:11:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: patched-field-ref-env-p2b97n
    resourceVersion: "14040"
    uid: 3ac51b39-2fb1-44c6-9038-074a9b76e5f0
  kind: Event
  lastTimestamp: "2026-12-25T08:12:53Z"
  message: 'Error: container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:02Z"
    name: field-ref-env.18f470eb8c8c7f5f
    namespace: patched-field-ref-env-p2b97n
    uid: d7459277-8c35-4a03-b07c-586c2daa6cc8
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
