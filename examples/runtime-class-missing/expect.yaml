description: A Deployment names a RuntimeClass that does not exist.
whyOnly: true
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: RuntimeClassNotFound
says: [micro-vm]
