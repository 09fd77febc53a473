description: The provisioner of the claim's StorageClass is not running.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: ClaimUnbound
says: [example.com/disks]
