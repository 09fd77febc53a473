apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    generation: 1
    name: sibling-healthy
    namespace: patched-sibling-healthy-p79n4f
    uid: 623b71c3-4531-461e-9cbe-dfe2792aaca5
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
        name: kube-api-access-dcs28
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
        name: kube-api-access-dcs28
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
    - name: kube-api-access-dcs28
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
      lastTransitionTime: "2026-12-25T08:12:22Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:12Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T08:12:27Z"
      message: container "main" needs Secret "mail", which does not exist
      observedGeneration: 1
      reason: SecretNotFound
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
          message: secret "mail" not found
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dcs28
        readOnly: true
        recursiveReadOnly: Disabled
    - containerID: containerd://8ad4392e24c44b56553029e759db42923f46132a117ac3a9913abed3826e457e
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
          startedAt: "2026-12-25T08:12:27Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-dcs28
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.2
    hostIPs:
    - ip: 10.89.0.2
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.2.234
    podIPs:
    - ip: 10.244.2.234
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T08:12:12Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:12Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-p79n4f
    resourceVersion: "14537"
    uid: 623b71c3-4531-461e-9cbe-dfe2792aaca5
  kind: Event
  lastTimestamp: "2026-12-25T08:12:12Z"
  message: Successfully assigned patched-sibling-healthy-p79n4f/sibling-healthy to
    podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T08:12:12Z"
    name: sibling-healthy.18f470f134160794
    namespace: patched-sibling-healthy-p79n4f
    uid: 8176b02e-ec48-4384-bc62-230c5c60f1bc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-p79n4f
    resourceVersion: "14548"
    uid: 623b71c3-4531-461e-9cbe-dfe2792aaca5
  kind: Event
  lastTimestamp: "2026-12-25T08:12:27Z"
  message: 'SecretNotFound: container "main" needs Secret "mail", which does not exist'
  metadata:
    creationTimestamp: "2026-12-25T08:12:27Z"
    name: sibling-healthy.18f470f4ad63581c
    namespace: patched-sibling-healthy-p79n4f
    uid: 10169c1a-4aea-49fe-b826-bd46ca25cadb
  reason: FailedToStartup
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-p79n4f
    resourceVersion: "14548"
    uid: 623b71c3-4531-461e-9cbe-dfe2792aaca5
  kind: Event
  lastTimestamp: "2026-12-25T08:12:22Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:29Z"
    name: sibling-healthy.18f470f3976ec4f5
    namespace: patched-sibling-healthy-p79n4f
    uid: d8e0e553-93fd-4440-aa96-281e6208ccd9
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-p79n4f
    resourceVersion: "14548"
    uid: 623b71c3-4531-461e-9cbe-dfe2792aaca5
  kind: Event
  lastTimestamp: "2026-12-25T08:12:26Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sibling-healthy.18f470f479386815
    namespace: patched-sibling-healthy-p79n4f
    uid: 2446afab-b5bd-4118-9c65-055ac3f81ed8
  reason: Created
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-p79n4f
    resourceVersion: "14548"
    uid: 623b71c3-4531-461e-9cbe-dfe2792aaca5
  kind: Event
  lastTimestamp: "2026-12-25T08:12:27Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sibling-healthy.18f470f4aaf7b21c
    namespace: patched-sibling-healthy-p79n4f
    uid: 8c47e9a9-ea59-443a-9104-ca1204bf4634
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-p79n4f
    resourceVersion: "14548"
    uid: 623b71c3-4531-461e-9cbe-dfe2792aaca5
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sibling-healthy.18f470f4acc801d0
    namespace: patched-sibling-healthy-p79n4f
    uid: 7651785f-b3a1-4303-a35b-5539e8f459df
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
  firstTimestamp: "2026-12-25T08:12:27Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sibling-healthy
    namespace: patched-sibling-healthy-p79n4f
    resourceVersion: "14548"
    uid: 623b71c3-4531-461e-9cbe-dfe2792aaca5
  kind: Event
  lastTimestamp: "2026-12-25T08:12:55Z"
  message: 'Error: secret "mail" not found'
  metadata:
    creationTimestamp: "2026-12-25T08:12:30Z"
    name: sibling-healthy.18f470f4ad86394b
    namespace: patched-sibling-healthy-p79n4f
    uid: 0f431f2f-00d0-4592-bafd-960ca5f6e366
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
