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
  reason: VolumeSourceUnusable
  sentence: uses CSIDriver $name, whose volumeLifecycleModes lack $value
  names: [claims-only.podstartup.test, Ephemeral]
why: VolumeSourceUnusable
