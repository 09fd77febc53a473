description: A claim's storageClassName is empty, so nothing provisions it, and no volume fits it.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling, FailedBinding]
failedToStartup:
  never: true
why: ClaimUnbindable
says: [classless, storage class]
