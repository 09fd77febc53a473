description: A flexVolume's driver is not installed on the node.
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
  reason: UnsupportedOnNode
  names: [example.com/cifs]
why: UnsupportedOnNode
