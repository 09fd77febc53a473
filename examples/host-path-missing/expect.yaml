description: A hostPath directory is not on the node.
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
  sentence: needs the $noun $path, which does not exist on the node
  names: [data, /srv/absent]
why: HostPathUnavailable
