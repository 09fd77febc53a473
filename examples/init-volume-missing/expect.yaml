description: The ConfigMap of an init container's volume does not exist.
phase: Pending
waiting: [PodInitializing]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  reason: ConfigMapNotFound
  names: [seed, seed-data]
why: ConfigMapNotFound
