description: An inline CSI volume's driver takes only claims.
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
  reason: InvalidVolume
  names: [claims-only.podstartup.test, Ephemeral]
why: InvalidVolume
