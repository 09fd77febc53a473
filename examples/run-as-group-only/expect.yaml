description: The pod sets runAsGroup and no user.
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedCreatePodSandBox]
failedToStartup:
  reason: InvalidSecurityContext
  sentence: sets runAsGroup without runAsUser, which the node's runtime refuses
why: InvalidSecurityContext
