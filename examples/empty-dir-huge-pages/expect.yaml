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
  sentence: has medium $value, which does not match exactly one size of hugepages that the pod requests
  names: [HugePages]
why: InvalidVolume
