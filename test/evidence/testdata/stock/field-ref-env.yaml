apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:32Z"
    generation: 1
    name: field-ref-env
    namespace: stock-field-ref-env-clqmml
    uid: 493e5b49-eab7-4167-a9d5-1d22053e8437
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
        name: kube-api-access-64tlv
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
    - name: kube-api-access-64tlv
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
      lastTransitionTime: "2026-12-25T08:10:51Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:32Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:32Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:32Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:32Z"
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
          message: container worker not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-64tlv
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.125
    podIPs:
    - ip: 10.244.0.125
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:32Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:32Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: field-ref-env
    namespace: stock-field-ref-env-clqmml
    resourceVersion: "12330"
    uid: 493e5b49-eab7-4167-a9d5-1d22053e8437
  kind: Event
  lastTimestamp: "2026-12-25T08:10:32Z"
  message: Successfully assigned stock-field-ref-env-clqmml/field-ref-env to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:32Z"
    name: field-ref-env.18f470d9f3921363
    namespace: stock-field-ref-env-clqmml
    uid: c3cf7964-2dbb-42cb-95ea-709101caf4be
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: stock-field-ref-env-clqmml
    resourceVersion: "12339"
    uid: 493e5b49-eab7-4167-a9d5-1d22053e8437
  kind: Event
  lastTimestamp: "2026-12-25T08:11:31Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: field-ref-env.18f470de3fc13712
    namespace: stock-field-ref-env-clqmml
    uid: 03cf14f6-fe7e-451a-b7e5-6519a4a7d9da
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: field-ref-env
    namespace: stock-field-ref-env-clqmml
    resourceVersion: "12339"
    uid: 493e5b49-eab7-4167-a9d5-1d22053e8437
  kind: Event
  lastTimestamp: "2026-12-25T08:11:31Z"
  message: 'Error: container worker not found'
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: field-ref-env.18f470de3fdf6bf1
    namespace: stock-field-ref-env-clqmml
    uid: 264241e7-9169-4bde-8c78-8a90342cb5e9
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
