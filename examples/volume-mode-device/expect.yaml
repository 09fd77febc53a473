description: A Filesystem claim is under volumeDevices.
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
  reason: VolumeModeMismatch
  sentence: uses claim $name, which holds a file system and so belongs under volumeMounts, not volumeDevices
  names: [data]
why: VolumeModeMismatch
