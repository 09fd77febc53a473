description: An iSCSI volume's CHAP Secret does not exist.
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
  reason: SecretNotFound
  sentence: needs Secret $object for its driver, and that does not exist
  names: [chap]
why: SecretNotFound
