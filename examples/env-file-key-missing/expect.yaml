description: The init container has ended, and its env file lacks the key.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: InvalidEnvironment
  names: [TOKEN, app.env]
hidden: [s3cr3t-value]
why: InvalidEnvironment
