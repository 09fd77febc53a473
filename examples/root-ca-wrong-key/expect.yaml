description: kube-root-ca.crt exists, but has no such key.
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [FailedMount]
failedToStartup:
  reason: ConfigMapKeyNotFound
  names: [ca.pem]
why: ConfigMapKeyNotFound
