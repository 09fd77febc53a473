apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    generation: 1
    name: optional-references
    namespace: patched-optional-references-694226
    uid: edf95e66-7f3f-4e59-a344-cce64d93ed02
  spec:
    containers:
    - command:
      - sleep
      - "3600"
      env:
      - name: ABSENT
        valueFrom:
          configMapKeyRef:
            key: absent
            name: present
            optional: true
      envFrom:
      - secretRef:
          name: absent
          optional: true
      image: busybox:1.36
      imagePullPolicy: IfNotPresent
      name: main
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zlzsz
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
    - configMap:
        defaultMode: 420
        name: absent
        optional: true
      name: conf
    - name: kube-api-access-zlzsz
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
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:31Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T09:34:29Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://bd7bed7c0228cd50a5e1ef780756abdab921a83157784530b89c00efd17b4965
      image: docker.io/library/busybox:1.36
      imageID: sha256:3de38645f4a11162a387759c9a300e54b5d001e8c731f02298cfdddd17cb78e1
      lastState: {}
      name: main
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T09:34:31Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 0
      volumeMounts:
      - mountPath: /mnt/conf
        name: conf
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zlzsz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.89.0.12
    hostIPs:
    - ip: 10.89.0.12
    observedGeneration: 1
    phase: Running
    podIP: 10.244.1.84
    podIPs:
    - ip: 10.244.1.84
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T09:34:29Z"
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:29Z"
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-694226
    resourceVersion: "5775"
    uid: edf95e66-7f3f-4e59-a344-cce64d93ed02
  kind: Event
  lastTimestamp: "2026-12-25T09:34:29Z"
  message: Successfully assigned patched-optional-references-694226/optional-references
    to podstartup-test-worker
  metadata:
    creationTimestamp: "2026-12-25T09:34:29Z"
    name: optional-references.18f4756ea573d26a
    namespace: patched-optional-references-694226
    uid: 609ee410-a56d-41b9-9ece-635af5c0d7e1
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: ""
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-694226
    resourceVersion: "5784"
    uid: edf95e66-7f3f-4e59-a344-cce64d93ed02
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Container image "busybox:1.36" already present on machine and can be accessed
    by the pod
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: optional-references.18f4756f189d085f
    namespace: patched-optional-references-694226
    uid: fb4d37d4-4d1c-4d8e-bfda-547b720db8a9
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
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-694226
    resourceVersion: "5784"
    uid: edf95e66-7f3f-4e59-a344-cce64d93ed02
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: optional-references.18f4756f1d895bf7
    namespace: patched-optional-references-694226
    uid: f755db88-841c-4f50-80d8-8d6e6da1de48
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
  firstTimestamp: "2026-12-25T09:34:31Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{main}
    kind: Pod
    name: optional-references
    namespace: patched-optional-references-694226
    resourceVersion: "5784"
    uid: edf95e66-7f3f-4e59-a344-cce64d93ed02
  kind: Event
  lastTimestamp: "2026-12-25T09:34:31Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T09:34:32Z"
    name: optional-references.18f4756f38115ed6
    namespace: patched-optional-references-694226
    uid: 045390ff-44c6-4b7a-ba24-67acea68e1cd
  reason: Started
  reportingComponent: kubelet
  reportingInstance: podstartup-test-worker
  source:
    component: kubelet
    host: podstartup-test-worker
  type: Normal
kind: List
metadata: {}
