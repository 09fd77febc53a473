description: subPathExpr uses a variable that is not defined.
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
  reason: InvalidSubPath
  names: [main, logs]
why: InvalidSubPath
