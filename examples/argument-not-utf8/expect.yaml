description: An argument takes a Secret's binary value.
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
  names: [main]
why: InvalidEnvironment
