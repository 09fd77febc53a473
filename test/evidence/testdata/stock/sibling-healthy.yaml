apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    generation: 1
    name: sibling-healthy
    namespace: stock-sibling-healthy-wxwdv6
    uid: d38d0946-8fec-4931-b65c-273b4beea13e
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: web
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8pw5b
        readOnly: true
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: mail
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8pw5b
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
    - name: kube-api-access-8pw5b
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
      lastTransitionTime: "2026-12-25T09:33:46Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:44Z"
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
          message: secret "mail" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8pw5b
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://5049b63b0b4425d6cd0cbbdedc8d341b5c10f8a8df02376ac5daf296a340414c
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: web
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T09:33:47Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8pw5b
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.105
    podIPs:
    - ip: 10.244.0.105
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:44Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:44Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-wxwdv6
    resourceVersion: "4702"
    uid: d38d0946-8fec-4931-b65c-273b4beea13e
  kind: Event
  lastTimestamp: "2026-12-25T09:33:44Z"
  message: Successfully assigned stock-sibling-healthy-wxwdv6/sibling-healthy to podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:44Z"
    name: sibling-healthy.18f475642ddb3a5f
    namespace: stock-sibling-healthy-wxwdv6
    uid: 3294d5b6-c4a9-4f9f-b142-44c14c8b3d20
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:46Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-wxwdv6
    resourceVersion: "4705"
    uid: d38d0946-8fec-4931-b65c-273b4beea13e
  kind: Event
  lastTimestamp: "2026-12-25T09:33:46Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:47Z"
    name: sibling-healthy.18f47564cad787ee
    namespace: stock-sibling-healthy-wxwdv6
    uid: da90bf20-f4e2-4d62-940b-42e48a566cca
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-wxwdv6
    resourceVersion: "4705"
    uid: d38d0946-8fec-4931-b65c-273b4beea13e
  kind: Event
  lastTimestamp: "2026-12-25T09:33:47Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sibling-healthy.18f47564d0ea6561
    namespace: stock-sibling-healthy-wxwdv6
    uid: fbc9d4c0-437c-4f61-8285-eb20d75b9793
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-wxwdv6
    resourceVersion: "4705"
    uid: d38d0946-8fec-4931-b65c-273b4beea13e
  kind: Event
  lastTimestamp: "2026-12-25T09:33:47Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sibling-healthy.18f4756504c7c04d
    namespace: stock-sibling-healthy-wxwdv6
    uid: 45662a01-93f5-454b-a786-12df32c14311
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-wxwdv6
    resourceVersion: "4705"
    uid: d38d0946-8fec-4931-b65c-273b4beea13e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sibling-healthy.18f4756506ca130e
    namespace: stock-sibling-healthy-wxwdv6
    uid: fb113070-25e0-4afd-852f-3d72b1b21c46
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
  firstTimestamp: "2026-12-25T09:33:48Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: stock-sibling-healthy-wxwdv6
    resourceVersion: "4705"
    uid: d38d0946-8fec-4931-b65c-273b4beea13e
  kind: Event
  lastTimestamp: "2026-12-25T09:34:14Z"
  message: 'Error: secret "mail" not found'
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sibling-healthy.18f475650ad971fe
    namespace: stock-sibling-healthy-wxwdv6
    uid: 2f355b3e-2e56-4dbf-9319-7c9f64ef10eb
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
