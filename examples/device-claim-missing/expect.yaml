description: The pod names a ResourceClaim that does not exist, so the scheduler says nothing.
since: "1.34"
whyOnly: true
phase: Pending
conditions:
  PodScheduled: ""
failedToStartup:
  never: true
why: ClaimNotFound
says: [shared-gpu]
