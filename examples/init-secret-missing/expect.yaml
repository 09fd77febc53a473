description: An init container's Secret does not exist.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [Failed]
failedToStartup:
  reason: SecretNotFound
  names: [prepare, migration]
hidden: [s3cr3t-value]
why: SecretNotFound
