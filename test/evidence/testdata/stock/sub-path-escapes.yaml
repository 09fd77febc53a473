apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    generation: 1
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-jwdkwr
    uid: 2121de4d-ba65-4945-b849-c19ee0b5291c
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: FOLDER
        valueFrom:
          secretKeyRef:
            key: folder
            name: neighbour
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
        subPathExpr: $(FOLDER)
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jv8wk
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
    - emptyDir: {}
      name: logs
    - name: kube-api-access-jv8wk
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
      lastTransitionTime: "2026-12-25T09:33:47Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
      message: 'containers with unready status: [main]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:33:45Z"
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
          message: 'unable to provision SubPath `../s3cr3t-value`: must not contain
            ''..'''
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /mnt/logs
        name: logs
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jv8wk
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.13
    hostIPs:
    - ip: 10.89.0.13
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.109
    podIPs:
    - ip: 10.244.0.109
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:33:45Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:45Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-jwdkwr
    resourceVersion: "4741"
    uid: 2121de4d-ba65-4945-b849-c19ee0b5291c
  kind: Event
  lastTimestamp: "2026-12-25T09:33:45Z"
  message: Successfully assigned stock-sub-path-escapes-jwdkwr/sub-path-escapes to
    podstartup-test-control-plane
  metadata:
    creationTimestamp: "2026-12-25T09:33:45Z"
    name: sub-path-escapes.18f47564624f2021
    namespace: stock-sub-path-escapes-jwdkwr
    uid: 5c0828c2-ea39-4731-8d71-3c502056d54a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-jwdkwr
    resourceVersion: "4748"
    uid: 2121de4d-ba65-4945-b849-c19ee0b5291c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:10Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sub-path-escapes.18f47564ea0f04f3
    namespace: stock-sub-path-escapes-jwdkwr
    uid: 7488a179-6064-4683-8b9b-7c34efba4813
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Normal
- apiVersion: v1
  count: 4
  eventTime: null
  firstTimestamp: "2026-12-25T09:33:47Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: sub-path-escapes
    namespace: stock-sub-path-escapes-jwdkwr
    resourceVersion: "4748"
    uid: 2121de4d-ba65-4945-b849-c19ee0b5291c
  kind: Event
  lastTimestamp: "2026-12-25T09:34:10Z"
  message: 'Error: unable to provision SubPath `../s3cr3t-value`: must not contain
    ''..'''
  metadata:
    creationTimestamp: "2026-12-25T09:33:48Z"
    name: sub-path-escapes.18f47564eac81578
    namespace: stock-sub-path-escapes-jwdkwr
    uid: 1a7f889b-a717-44a9-bbf8-4c6172ad99d9
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: podstartup-test-control-plane
  source:
    component: kubelet
    host: podstartup-test-control-plane
  type: Warning
kind: List
metadata: {}
