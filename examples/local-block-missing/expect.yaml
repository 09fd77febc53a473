description: A local Block volume names a device that the node lacks.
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
  names: [/dev/absent]
why: HostPathUnavailable
