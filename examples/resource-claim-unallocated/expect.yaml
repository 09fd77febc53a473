description: nodeName skips the scheduler, which alone allocates a ResourceClaim.
since: "1.34"
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedPrepareDynamicResources]
repeats: true
failedToStartup:
  reason: ClaimUnusable
  sentence: needs ResourceClaim $name, which the scheduler has not allocated
  names: [one-gpu]
why: ClaimUnusable
