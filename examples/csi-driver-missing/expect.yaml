description: A volume's CSI driver has not registered with the node.
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  never: true
why: VolumeUnavailable
