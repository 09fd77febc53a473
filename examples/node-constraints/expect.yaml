description: No node has the label that the pod selects.
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: NodeConstraints
