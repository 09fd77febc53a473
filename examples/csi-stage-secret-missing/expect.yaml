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
  names: [array-login, kube-public]
why: SecretNotFound
