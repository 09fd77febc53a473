apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:34:09Z"
    generation: 1
    name: image-placeholder
    namespace: stock-image-placeholder-2gndhq
    uid: f955d25e-8616-4766-b622-754415fc296f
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
        name: kube-api-access-27bgc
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
    - name: kube-api-access-27bgc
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
      lastTransitionTime: "2026-12-25T08:34:14Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:10Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:10Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:34:10Z"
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
        name: kube-api-access-27bgc
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.4
    hostIPs:
    - ip: 10.89.0.4
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.174
    podIPs:
    - ip: 10.244.0.174
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:34:10Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:10Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-placeholder
    namespace: stock-image-placeholder-2gndhq
    resourceVersion: "35863"
    uid: f955d25e-8616-4766-b622-754415fc296f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:10Z"
  message: Successfully assigned stock-image-placeholder-2gndhq/image-placeholder
    to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T08:34:10Z"
    name: image-placeholder.18f4722401dc4569
    namespace: stock-image-placeholder-2gndhq
    uid: 811aee28-3e35-4b04-8b53-5390fc373538
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: stock-image-placeholder-2gndhq
    resourceVersion: "35867"
    uid: f955d25e-8616-4766-b622-754415fc296f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: 'Failed to apply default image tag "busybox:{{ .Tag }}": couldn''t parse
    image name "busybox:{{ .Tag }}": invalid reference format'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-placeholder.18f47224ec3df186
    namespace: stock-image-placeholder-2gndhq
    uid: 8cadf164-faa6-4e67-ae60-da25208caa50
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
  firstTimestamp: "2026-12-25T08:34:14Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: image-placeholder
    namespace: stock-image-placeholder-2gndhq
    resourceVersion: "35867"
    uid: f955d25e-8616-4766-b622-754415fc296f
  kind: Event
  lastTimestamp: "2026-12-25T08:34:52Z"
  message: 'Error: InvalidImageName'
  metadata:
    creationTimestamp: "2026-12-25T08:34:14Z"
    name: image-placeholder.18f47224ec3e5638
    namespace: stock-image-placeholder-2gndhq
    uid: 000c6ebb-c7e2-48eb-baa3-23fbdc0b776a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
