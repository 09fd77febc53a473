description: Two volumes are blocked; the first in the spec gives the reason.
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
  reason: ConfigMapNotFound
  names: [theme, colours, auth, users]
why: ConfigMapNotFound
