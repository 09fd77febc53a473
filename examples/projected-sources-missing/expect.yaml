description: Two sources of a projected volume do not exist.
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
  reason: SecretNotFound
  names: [bundle, client-cert, trust]
hidden: [s3cr3t-value]
why: SecretNotFound
