description: One container runs, and the other's Secret does not exist.
phase: Pending
waiting: [CreateContainerConfigError]
running: [web]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: SecretNotFound
  names: [main, mail]
hidden: [s3cr3t-value]
why: SecretNotFound
