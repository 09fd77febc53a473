description: A PersistentVolume's nodeStageSecretRef names a Secret that another namespace lacks.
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
  names: [array-login, kube-public]
why: SecretNotFound
