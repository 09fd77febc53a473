description: A hostPath whose name ends in " image " is not on the node.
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
  reason: HostPathUnavailable
  names: [data, "/srv/disk image "]
why: HostPathUnavailable
