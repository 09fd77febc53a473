description: The kubelet is to create a file in a directory that the node lacks.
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
repeats: true
failedToStartup:
  reason: HostPathUnavailable
  sentence: needs the directory $parent, which does not exist on the node
  names: [/etc/agent]
why: HostPathUnavailable
