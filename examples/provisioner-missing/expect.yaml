description: The provisioner of the claim's StorageClass is not installed.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: ClaimUnbindable
says: [example.com/disks]
