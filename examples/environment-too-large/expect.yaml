description: Variables that expand one another come to more than the runtime's 16 MiB.
phase: Pending
waiting: [CreateContainerError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: InvalidEnvironment
  sentence: has variables and arguments that are too large to pass to the runtime
  names: [main]
why: InvalidEnvironment
