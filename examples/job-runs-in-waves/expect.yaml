description: A Job runs one pod on a node, so the second waits for the first to end.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling, Started]
failedToStartup:
  never: true
why: AwaitingOldPods
