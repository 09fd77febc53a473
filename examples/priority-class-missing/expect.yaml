description: A Deployment names a PriorityClass that does not exist.
whyOnly: true
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: PriorityClassNotFound
says: [urgent]
