description: The pod names a scheduler that is not running.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: ""
failedToStartup:
  never: true
why: SchedulerNotFound
says: [gang-scheduler]
