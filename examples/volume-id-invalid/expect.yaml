description: An in-tree volume's ID cannot be translated for its CSI driver.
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
  sentence: has fields that cannot be passed to the CSI driver that has replaced its type
  names: [data]
why: InvalidVolume
