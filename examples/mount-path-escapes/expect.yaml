description: A mountPath starts with two dots.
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
  names: [../config]
why: InvalidVolume
