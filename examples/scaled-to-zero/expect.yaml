description: The Deployment has no replicas, which is fine.
whyOnly: true
noPod: true
failedToStartup:
  never: true
says: [scaled to zero]
