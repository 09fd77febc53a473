description: The pod names a ResourceClaim that does not exist, so the scheduler says nothing.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: ""
failedToStartup:
  never: true
why: ClaimNotFound
says: [shared-gpu]
