description: A projected volume names keys that its ConfigMap and its Secret lack.
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  reason: ConfigMapKeyNotFound
  names: [bundle, peers, west, peer-keys, north]
hidden: [s3cr3t-value]
why: ConfigMapKeyNotFound
