description: nodeName skips the scheduler, and the claim has yet to be bound.
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  never: true
why: ClaimUnbound
