description: A Deployment's limit is above the namespace's LimitRange.
whyOnly: true
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: LimitRangeViolated
says: [ephemeral-storage, 2Gi]
