apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:10:35Z"
    generation: 1
    name: image-placeholder
    namespace: stock-image-placeholder-kgd5s8
    uid: e8fbd463-9be2-42a9-a55a-74abe11bb90f
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:{{ .Tag }}
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kgbjh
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
    - name: kube-api-access-kgbjh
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
      lastTransitionTime: "2026-12-25T08:10:36Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:36Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:10:35Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: busybox:{{ .Tag }}
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t
            parse image name "busybox:{{ .Tag }}": invalid reference format'
          reason: InvalidImageName
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-kgbjh
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.134
    podIPs:
    - ip: 10.244.0.134
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:10:36Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:36Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: stock-image-placeholder-kgd5s8
    resourceVersion: "12432"
    uid: e8fbd463-9be2-42a9-a55a-74abe11bb90f
  kind: Event
  lastTimestamp: "2026-12-25T08:10:36Z"
  message: Successfully assigned stock-image-placeholder-kgd5s8/image-placeholder
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:10:36Z"
    name: image-placeholder.18f470dac672d820
    namespace: stock-image-placeholder-kgd5s8
    uid: 7105e8bc-0bd4-4003-88d3-cad898804b71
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
    name: image-placeholder
    namespace: stock-image-placeholder-kgd5s8
    resourceVersion: "12450"
    uid: e8fbd463-9be2-42a9-a55a-74abe11bb90f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:31Z"
  message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t parse
    image name "busybox:{{ .Tag }}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: image-placeholder.18f470de6e776c94
    namespace: stock-image-placeholder-kgd5s8
    uid: 22e962c4-9794-429b-adc7-963d82aa9be1
  reason: InspectFailed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:10:51Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: stock-image-placeholder-kgd5s8
    resourceVersion: "12450"
    uid: e8fbd463-9be2-42a9-a55a-74abe11bb90f
  kind: Event
  lastTimestamp: "2026-12-25T08:11:31Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:10:53Z"
    name: image-placeholder.18f470de6e77daf0
    namespace: stock-image-placeholder-kgd5s8
    uid: 3753bb50-8879-4c11-b6bc-2ada548549e7
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
