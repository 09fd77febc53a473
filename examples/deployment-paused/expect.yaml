description: The Deployment is paused before its first rollout.
whyOnly: true
noPod: true
failedToStartup:
  never: true
why: Suspended
says: [paused]
