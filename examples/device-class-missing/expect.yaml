description: The pod's ResourceClaim asks for a DeviceClass that does not exist.
since: "1.34"
whyOnly: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: DeviceClassNotFound
says: [gpu.example.com]
