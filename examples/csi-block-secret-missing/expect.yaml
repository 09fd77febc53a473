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
  names: [array-login]
why: SecretNotFound
