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
  sentence: has a seccompProfile of type Localhost with an empty localhostProfile
  names: [main]
why: InvalidSecurityContext
