description: The init container has ended, and its env file lacks the key.
since: "1.35"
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
  sentence: needs key $key from $envFile, which has no value for it
  names: [TOKEN, app.env]
hidden: [s3cr3t-value]
why: InvalidEnvironment
