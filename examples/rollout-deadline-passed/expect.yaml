description: The pod never gets ready, and the rollout passes its progress deadline.
whyOnly: true
phase: Running
conditions:
  Ready: "False"
events: [Unhealthy]
failedToStartup:
  never: true
why: ProgressDeadlineExceeded
says: [deadline, readiness probe]
