description: The volume's plugin has left the kubelet.
report: https://github.com/k3s-io/k3s/issues/584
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
  sentence: is of a type that the kubelet has no plugin for, or has turned off
  names: [data]
why: InvalidVolume
