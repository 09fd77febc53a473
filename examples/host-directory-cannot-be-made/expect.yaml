description: A DirectoryOrCreate hostPath lies where the kubelet can make no directory.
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
  names: [/proc/agent]
why: HostPathUnavailable
