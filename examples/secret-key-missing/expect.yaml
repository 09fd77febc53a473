description: A variable comes from a key that its Secret lacks.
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
  reason: SecretKeyNotFound
  names: [main, login, password]
hidden: [s3cr3t-value]
why: SecretKeyNotFound
