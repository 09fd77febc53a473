apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    generation: 1
    name: config-map-missing
    namespace: stock-config-map-missing-mqfjh7
    uid: bdd8ded6-1dac-48e7-ba23-ac47e34b8cca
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
        name: kube-api-access-j2mfd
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
    - name: kube-api-access-j2mfd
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
      lastTransitionTime: "2026-12-25T09:33:37Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:34Z"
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
          message: configmap "settings" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-j2mfd
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.66
    podIPs:
    - ip: 10.244.0.66
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-mqfjh7
    resourceVersion: "3955"
    uid: bdd8ded6-1dac-48e7-ba23-ac47e34b8cca
  kind: Event
  lastTimestamp: "2026-12-25T09:33:34Z"
  message: Successfully assigned stock-config-map-missing-mqfjh7/config-map-missing
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:34Z"
    name: config-map-missing.18f47561d2ab90f5
    namespace: stock-config-map-missing-mqfjh7
    uid: ed2bca4b-c055-4246-aab8-384398e7fdfb
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-mqfjh7
    resourceVersion: "3967"
    uid: bdd8ded6-1dac-48e7-ba23-ac47e34b8cca
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: config-map-missing.18f47562804b76bf
    namespace: stock-config-map-missing-mqfjh7
    uid: 72817efc-d55b-4283-bfce-cec2f275fdce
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
  firstTimestamp: "2026-12-25T09:33:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: config-map-missing
    namespace: stock-config-map-missing-mqfjh7
    resourceVersion: "3967"
    uid: bdd8ded6-1dac-48e7-ba23-ac47e34b8cca
  kind: Event
  lastTimestamp: "2026-12-25T09:34:15Z"
  message: 'Error: configmap "settings" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:37Z"
    name: config-map-missing.18f47562804e6823
    namespace: stock-config-map-missing-mqfjh7
    uid: 6e3bdb78-8fdf-49e3-a8eb-fdf245ec2606
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
