description: envFrom names a Secret that does not exist.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [Failed]
failedToStartup:
  reason: SecretNotFound
  names: [main, tokens]
why: SecretNotFound
