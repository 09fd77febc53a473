description: The claim's StorageClass does not exist.
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: StorageClassNotFound
says: [absent]
