description: No ClusterTrustBundle has the signer that a projected volume names.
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
  sentence: needs a ClusterTrustBundle of $signer, and none matches its labelSelector
  names: [example.com/roots]
why: ClusterObjectNotFound
