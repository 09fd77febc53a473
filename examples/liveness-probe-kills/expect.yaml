description: The liveness probe asks a port on which nothing listens.
whyOnly: true
phase: Running
terminated: Error
conditions:
  Initialized: "True"
events: [Unhealthy, Killing]
failedToStartup:
  never: true
why: LivenessProbeFailed
says: [liveness probe, "9000", connection refused]
