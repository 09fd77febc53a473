description: The kubelet is to create a file below another file.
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
  sentence: needs $parent on the node to be a directory, and it is not
  names: [/etc/passwd]
why: HostPathUnavailable
