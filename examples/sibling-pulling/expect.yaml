description: A container's Secret does not exist, and the next container's pull hangs.
phase: Pending
waiting: [ContainerCreating, CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed, Pulling]
failedToStartup:
  reason: SecretNotFound
  names: [main, search]
why: SecretNotFound
