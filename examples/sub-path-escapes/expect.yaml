description: subPathExpr gives a path above its volume, from a Secret's value.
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
  sentence: mounts $subPath, which gives an absolute path or one that leaves the volume
  names: [main, logs]
hidden: [s3cr3t-value]
why: InvalidSubPath
