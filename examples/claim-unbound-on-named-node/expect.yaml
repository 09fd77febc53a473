description: nodeName skips the scheduler, and the claim names a volume that does not exist yet.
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
why: ClaimUnbindable
says: [not-yet]
