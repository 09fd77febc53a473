description: The CSI driver of the claim's StorageClass is installed, and is not running now.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling, ExternalProvisioning]
failedToStartup:
  never: true
why: ClaimUnbound
says: [disks.example.com]
