description: runAsNonRoot is set, and the image's user is a name, not a number.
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
  reason: InvalidSecurityContext
  names: [main]
why: InvalidSecurityContext
