description: The pod names a ResourceClaimTemplate that does not exist.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: ""
events: [FailedResourceClaimCreation]
failedToStartup:
  never: true
why: ClaimTemplateNotFound
says: [one-gpu]
