apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    generation: 1
    name: secret-unreadable
    namespace: patched-secret-unreadable-gcnmr8
    uid: be57c2d3-b5a5-4d8e-8689-a5ffa89a9220
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      envFrom:
      - secretRef:
          name: present
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tpjnp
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
    - name: kube-api-access-tpjnp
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
      lastTransitionTime: "2026-12-25T09:34:35Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:34Z"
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
          message: 'failed to sync secret cache: timed out waiting for the condition'
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-tpjnp
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.1.100
    podIPs:
    - ip: 10.244.1.100
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:34Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:34Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-gcnmr8
    resourceVersion: "6117"
    uid: be57c2d3-b5a5-4d8e-8689-a5ffa89a9220
  kind: Event
  lastTimestamp: "2026-12-25T09:34:34Z"
  message: Successfully assigned patched-secret-unreadable-gcnmr8/secret-unreadable
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:34Z"
    name: secret-unreadable.18f4756fc8bb6029
    namespace: patched-secret-unreadable-gcnmr8
    uid: b40d60c9-ba0b-472c-b6d0-5d0c11527785
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:35Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-gcnmr8
    resourceVersion: "6121"
    uid: be57c2d3-b5a5-4d8e-8689-a5ffa89a9220
  kind: Event
  lastTimestamp: "2026-12-25T09:35:09Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:35Z"
    name: secret-unreadable.18f475702726b124
    namespace: patched-secret-unreadable-gcnmr8
    uid: 78185da5-a4eb-4e87-aab5-8a0388372b63
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:37Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: secret-unreadable
    namespace: patched-secret-unreadable-gcnmr8
    resourceVersion: "6121"
    uid: be57c2d3-b5a5-4d8e-8689-a5ffa89a9220
  kind: Event
  lastTimestamp: "2026-12-25T09:34:54Z"
  message: 'Error: failed to sync secret cache: timed out waiting for the condition'
  metadata:
    creationTimestamp: "2026-12-25T09:34:38Z"
    name: secret-unreadable.18f475709ec9ec4c
    namespace: patched-secret-unreadable-gcnmr8
    uid: 935e7690-229a-41d0-b3f8-ead629e3bf28
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Warning
kind: List
metadata: {}
