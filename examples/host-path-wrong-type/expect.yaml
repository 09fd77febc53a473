description: A hostPath of type File is a directory.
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
  reason: HostPathUnavailable
  sentence: needs $path on the node to be a $noun, and it is not
  names: [data, /mnt]
why: HostPathUnavailable
