description: A template left localhostProfile empty.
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
