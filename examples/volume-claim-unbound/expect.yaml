description: Nothing provisions a volume for the claim.
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: ClaimUnbound
