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
  sentence: mounts $subPath, which uses a variable that is undefined or empty
  names: [main, logs]
why: InvalidSubPath
