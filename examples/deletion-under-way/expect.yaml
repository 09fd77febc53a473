description: The pod is deleted, and uses its long grace period.
whyOnly: true
phase: Running
conditions:
  Ready: "True"
events: [Killing]
failedToStartup:
  never: true
why: Terminating
says: [deleted]
