description: An emptyDir is on huge pages, and the pod requests none.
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
  names: [HugePages]
why: InvalidVolume
