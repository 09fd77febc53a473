description: Two replicas want one host port of one node.
whyOnly: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: NodeConstraints
says: ["18080"]
