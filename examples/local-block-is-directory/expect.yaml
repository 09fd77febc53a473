description: A local Block volume names a directory.
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMapVolume]
failedToStartup:
  reason: HostPathUnavailable
  names: [/tmp]
why: HostPathUnavailable
