description: A Block volume's nodeStageSecretRef names a Secret that does not exist.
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
  reason: SecretNotFound
  sentence: needs Secret $object for its driver, and that does not exist
  names: [array-login]
why: SecretNotFound
