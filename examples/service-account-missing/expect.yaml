description: A Deployment's ServiceAccount does not exist.
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: ServiceAccountNotFound
