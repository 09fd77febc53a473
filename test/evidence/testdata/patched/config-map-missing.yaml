apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:10Z"
    generation: 1
    name: config-map-missing
    namespace: patched-config-map-missing-8s85fl
    uid: 91f1838b-ec08-44ce-831c-ea9edcbafc80
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: MODE
        valueFrom:
          configMapKeyRef:
            key: mode
            name: settings
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cnqcf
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
    - name: kube-api-access-cnqcf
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
      lastTransitionTime: "2026-12-25T08:35:13Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:10Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:35:13Z"
      message: container "main" needs ConfigMap "settings", which does not exist
      observedGeneration: 1
      reason: ConfigMapNotFound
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
          message: configmap "settings" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-cnqcf
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.201
    podIPs:
    - ip: 10.244.2.201
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:35:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-8s85fl
    resourceVersion: "37411"
    uid: 91f1838b-ec08-44ce-831c-ea9edcbafc80
  kind: Event
  lastTimestamp: "2026-12-25T08:35:10Z"
  message: Successfully assigned patched-config-map-missing-8s85fl/config-map-missing
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:35:11Z"
    name: config-map-missing.18f4723212b9870c
    namespace: patched-config-map-missing-8s85fl
    uid: 50c35581-cdd7-43a4-96fb-9151d67f4c3e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-8s85fl
    resourceVersion: "37420"
    uid: 91f1838b-ec08-44ce-831c-ea9edcbafc80
  kind: Event
  lastTimestamp: "2026-12-25T08:35:13Z"
  message: 'ConfigMapNotFound: container "main" needs ConfigMap "settings", which
    does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:35:13Z"
    name: config-map-missing.18f47232a6ee7ed9
    namespace: patched-config-map-missing-8s85fl
    uid: 127b97c2-ffba-489b-ad55-72274baa0bf1
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-8s85fl
    resourceVersion: "37420"
    uid: 91f1838b-ec08-44ce-831c-ea9edcbafc80
  kind: Event
  lastTimestamp: "2026-12-25T08:36:04Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:35:16Z"
    name: config-map-missing.18f47232a6843e6a
    namespace: patched-config-map-missing-8s85fl
    uid: 92a31ee3-38e0-47a0-9015-0c6fe17514e3
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T08:35:13Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: patched-config-map-missing-8s85fl
    resourceVersion: "37420"
    uid: 91f1838b-ec08-44ce-831c-ea9edcbafc80
  kind: Event
  lastTimestamp: "2026-12-25T08:36:04Z"
  message: 'Error: configmap "settings" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:35:16Z"
    name: config-map-missing.18f47232a73991eb
    namespace: patched-config-map-missing-8s85fl
    uid: 0180608f-5326-410b-bf1e-0a418590c8bc
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
