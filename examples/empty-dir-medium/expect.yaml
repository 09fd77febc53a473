description: An emptyDir's medium is in lower case.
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
  sentence: has medium $value, which is not Memory, HugePages or HugePages-SIZE
  names: [data, memory]
why: InvalidVolume
