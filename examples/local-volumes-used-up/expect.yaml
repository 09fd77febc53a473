description: The claim's StorageClass has only volumes that are made by hand, and none is free.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: ClaimUnbindable
says: [local-disk]
