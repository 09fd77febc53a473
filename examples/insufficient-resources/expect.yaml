description: The pod asks for more CPU than any node has.
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: RequestTooLarge
says: [cpu, 10k]
