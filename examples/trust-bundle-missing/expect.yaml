description: A projected ClusterTrustBundle does not exist.
since: "1.37"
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
  reason: ClusterObjectNotFound
  sentence: needs ClusterTrustBundle $name, which does not exist
  names: [corp-roots]
why: ClusterObjectNotFound
