description: A Block claim is under volumeMounts.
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
  sentence: uses claim $name, which is a Block device and so belongs under volumeDevices, not volumeMounts
  names: [data]
why: VolumeModeMismatch
