description: The pod names a ResourceClaimTemplate that does not exist.
since: "1.34"
whyOnly: true
phase: Pending
conditions:
  PodScheduled: ""
events: [FailedResourceClaimCreation]
failedToStartup:
  never: true
why: ClaimTemplateNotFound
says: [one-gpu]
