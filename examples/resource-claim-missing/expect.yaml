description: nodeName skips the scheduler, so the kubelet meets the absent ResourceClaim.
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
failedToStartup:
  reason: ClaimNotFound
  sentence: needs ResourceClaim $name, which does not exist
  names: [absent-gpu]
why: ClaimNotFound
