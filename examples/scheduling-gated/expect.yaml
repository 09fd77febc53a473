description: The pod has a scheduling gate.
phase: Pending
conditions:
  PodScheduled: "False"
failedToStartup:
  never: true
why: SchedulingGated
