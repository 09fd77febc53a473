description: A Deployment's image name ends in a space.
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: PodSpecRefused
