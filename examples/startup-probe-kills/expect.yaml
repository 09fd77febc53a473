description: The startup probe waits for a file that never comes.
whyOnly: true
phase: Running
terminated: Error
conditions:
  Ready: "False"
events: [Unhealthy, Killing]
failedToStartup:
  never: true
why: StartupProbeFailed
says: [startup probe, /tmp/up]
